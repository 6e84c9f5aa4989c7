- files:
    museum-policy.md: |
      # Admissions policy

      Adult admission is €14. Children under 12 enter free. Groups of 10 or more must book ahead. The last entry is at 16:30. Flash photography is not permitted.
    plan-your-visit.md: |
      # Plan your visit

      |Ticket|Price|
      |---|---|
      |Adult|€16|
      |Student|€9|
      |Child under 12|Free|

      Groups of 15 or more must book ahead. Photography without flash is permitted. The shop closes at 17:30.
  conflicts:
    - - €14
      - €16
    - - 10 or more
      - 15 or more
- files:
    a.md: |
      Copperfen Couriers delivers parcels of up to 30 kg. Copperfen does not deliver on Saturdays.
    b.md: |
      Swiftmarl Post delivers parcels of up to 20 kg. Swiftmarl delivers on Saturdays.
  conflicts: []
- files:
    manual-empleado.md: |
      # Manual del empleado

      El periodo de prueba dura tres meses. Se puede teletrabajar dos días por semana. El permiso por mudanza es de un día. Los gastos se presentan en un plazo de 30 días.
    bienvenida.md: |
      # Tu primera semana

      Tienes hasta tres días semanales de teletrabajo. El permiso por matrimonio es de quince días. Estarás a prueba durante los primeros 3 meses.
  conflicts:
    - - dos días por semana
      - tres días semanales
- files:
    runbooks/thumbnailer.md: |
      # Thumbnailer

      Page the on-call engineer if latency exceeds 2,000 ms. The service runs 3 replicas. It is safe to restart during business hours. Logs are kept for 7 days.
    runbooks/ledger.md: |
      # Ledger

      Page the on-call engineer if latency exceeds 150 ms. The service runs 9 replicas. It is not safe to restart during business hours. Logs are kept for 365 days.
  conflicts: []
- files:
    equity-plan.md: |
      # Share option plan

      Options vest over four years. Nothing vests during the first 12 months. Leavers have 90 days to exercise vested options. Options lapse ten years after grant. Vesting continues during parental leave.
    offer-explainer.md: |
      # Understanding your options

      Your grant vests across 48 months, with a one-year cliff. If you leave, the window for exercising what has vested is 180 days. Vesting does not continue during an unpaid sabbatical.
  conflicts:
    - - 90 days
      - 180 days
- files:
    products/eggshell.md: |
      # Interior eggshell

      One litre covers 14 m². Allow 4 hours between coats. The paint is not suitable for outdoor use. Clean brushes with water.
    products/masonry.md: |
      # Masonry paint

      One litre covers 8 m². Allow 12 hours between coats. The paint is suitable for outdoor use. Clean brushes with water.
  conflicts: []
- files:
    text1.md: |
      The pool is heated to 28 °C. Children under 8 must be accompanied by an adult.
    text2.md: |
      Any child younger than 10 needs an adult with them. The sauna is heated to 85 °C. We keep the pool water at 28 degrees.
  conflicts:
    - - under 8
      - younger than 10
- files:
    nda-glimmerton.md: |
      # Confidentiality agreement between Glimmerton Labs and Ashvale Tooling

      The obligations last for three years from disclosure. The recipient must return all materials within 10 days of a request. The recipient may share information with its affiliates.
    nda-porthaven.md: |
      # Confidentiality agreement between Porthaven Foods and Lindle Design

      The obligations last for five years from disclosure. The recipient must return all materials within 30 days of a request. The recipient may not share information with its affiliates.
  conflicts: []
- files:
    fleet-policy.md: |
      # Company vehicle policy

      Business mileage in a private car is reimbursed at 45p a mile. Drivers must take a break after two hours at the wheel. Accidents must be reported within 24 hours. Family members are not permitted to drive company vans. Licences are checked every year.
    glovebox-card.md: |
      # Keep this in the glovebox

      Had an accident? Tell the fleet desk about the accident within 72 hours. Stop for a rest after 120 minutes of driving. Parking fines must be reported within 7 days.
    expenses-faq.md: |
      # Expenses FAQ

      You can claim 40p for each business mile in your own car. Business mileage on a bicycle is reimbursed at 20p a mile.
  conflicts:
    - - 24 hours
      - 72 hours
    - - 45p
      - 40p
- files:
    shift-logs/monday.md: |
      # Bottling line, Monday 6 May

      The line produced 18,400 bottles. Downtime was 35 minutes. The target was met.
    shift-logs/tuesday.md: |
      # Bottling line, Tuesday 7 May

      The line produced 11,900 bottles. Downtime was 160 minutes. The target was not met.
  conflicts: []
- files:
    rulebook.md: |
      # Lantern Harbour rulebook

      Each player starts with 7 cards. You may hold at most 10 cards at the end of your turn. The first player to reach 15 points wins. Trading is not allowed in the first round. In a two-player game, remove 12 tiles.
    reference-card.md: |
      # Lantern Harbour turn summary

      Deal five cards to every player at the start. Each player starts with 3 coins. Discard down to ten cards when your turn ends. In a three-player game, remove 6 tiles.
  conflicts:
    - - 7 cards
      - five cards
- files:
    a.md: |
      # Summer opening hours

      The garden closes at 20:00. The café is open on Mondays.
    b.md: |
      # Winter opening hours

      The garden closes at 16:00. The café is not open on Mondays.
  conflicts: []
- files:
    coworking-terms.md: |
      # Deskhaven membership terms

      Flex members receive 4 hours of meeting room time a month. Resident members receive 12 hours of meeting room time a month. The building is open at weekends. Members may bring two guests a day. Printing costs 8 cents a page.
    tour-notes.md: |
      # What to say on a Deskhaven tour

      With Flex you can book meeting rooms for 6 hours each month at no cost. Residents get twelve hours. The building is closed at weekends. Each printed page is $0.08.
  conflicts:
    - - 4 hours
      - 6 hours
    - - open at weekends
      - closed at weekends
- files:
    planos/essencial.md: |
      # Plano Essencial

      A mensalidade é de 79 reais. A velocidade é de 200 Mbps. A instalação não é gratuita.
    planos/turbo.md: |
      # Plano Turbo

      A mensalidade é de 139 reais. A velocidade é de 700 Mbps. A instalação é gratuita.
  conflicts: []
- files:
    settings-reference.md: |
      # Brookmq settings

      |Setting|Default|
      |---|---|
      |Maximum message size|1 MB|
      |Heartbeat interval|30 seconds|
      |Connection timeout|10 seconds|
      |Delivery attempts|5|
    tuning.md: |
      # Tuning Brookmq

      Out of the box, a heartbeat is sent every 60 seconds. The connection timeout defaults to 10,000 ms. By default the broker makes five attempts to deliver a message. The default shutdown timeout is 45 seconds.
  conflicts:
    - - 30 seconds
      - 60 seconds
- files:
    trails/reed-loop.md: |
      # Reed Loop

      The trail is 3.2 km long. Allow about 1 hour. It is accessible to wheelchairs. No permit is required.
    trails/crag-ridge.md: |
      # Crag Ridge

      The trail is 17 km long. Allow about 7 hours. It is not accessible to wheelchairs. A permit is required.
  conflicts: []
