- files:
    2023/conduct.md: |
      # Staff code of conduct

      ## Outside work

      You don't need permission to take a second job. Political activity stays outside working hours.

      ## Dress

      Jeans are acceptable in client meetings. Badges shall be visible on site.

      ## Speaking up

      Concerns can be raised anonymously. Retaliation is not tolerated. We acknowledge each report within five working days. Investigations are confidential. Breaches are handled under policy HR-7. Training is repeated each year.
    2025/conduct.md: |
      # Staff code of conduct

      ## Outside work

      Before taking a second job, you need written permission. Political activity stays outside working hours.

      ## Dress

      Jeans are unacceptable when you meet clients. Badges must be visible on site.

      ## Speaking up

      Concerns cannot be raised anonymously through the hotline. Retaliation is never tolerated. Every report is acknowledged in two working days. Investigations are confidential. Investigations normally finish within 30 working days. Breaches are handled under policy HR-11. Training is repeated each year.
  conflicts:
    - - You don't need permission to take a second job
      - Before taking a second job, you need written permission
    - - Jeans are acceptable in client meetings
      - Jeans are unacceptable when you meet clients
    - - Concerns can be raised anonymously
      - Concerns cannot be raised anonymously through the hotline
    - - We acknowledge each report within five working days
      - Every report is acknowledged in two working days
  arguable: []
- files:
    2023/carseat.md: |
      # Child seat instructions

      Use the seat rear-facing until the child weighs 9 kg. The cover can be tumble dried. Never use the seat with an active airbag. Replace the seat after a crash. The harness has five points. Wash the cover at 30 °C. The seat is certified for aircraft use. Remove thick coats before buckling. The seat weighs 6.5 kg. Keep this booklet in the side pocket.
    2025/carseat.md: |
      # Child seat instructions

      Keep the seat facing the rear until your child reaches 13 kg. Do not tumble dry the cover; let it dry in the air. Use the seat only where there is no active airbag. Replace the seat after a crash. The harness has five points. Wash the cover at thirty degrees Celsius. The seat is uncertified for aircraft use. Remove thick coats before buckling. The seat weighs 6,500 g. Keep this booklet in the side pocket.
  conflicts:
    - - Use the seat rear-facing until the child weighs 9 kg
      - Keep the seat facing the rear until your child reaches 13 kg
    - - The cover can be tumble dried
      - Do not tumble dry the cover; let it dry in the air
    - - The seat is certified for aircraft use
      - The seat is uncertified for aircraft use
  arguable: []
- files:
    2023/marina.md: |
      # Marina regulations

      The speed limit is four knots.

      Berth holders are entitled to:

      - use the slipway
      - live aboard
      - draw fresh water

      Berth holders are not entitled to:

      - sublet the berth
      - swim in the basin

      Boats must be insured for at least £2 million. Refuelling is not permitted except at the fuel dock. The office listens on channel 80. Trolleys must be returned.
    2025/marina.md: |
      # Marina regulations

      The speed limit is 4 knots.

      Berth holders are entitled to:

      - use the slipway
      - draw fresh water

      Berth holders are not entitled to:

      - live aboard
      - sublet the berth
      - swim in the basin

      The minimum insurance for a boat is £3,000,000. Refuelling is permitted only at the fuel dock. The office listens on channel 80. Trolleys have to be returned.
  conflicts:
    - - live aboard
      - live aboard
    - - Boats must be insured for at least £2 million
      - The minimum insurance for a boat is £3,000,000
  arguable: []
- files:
    2023/payments.md: |
      # Payments API

      Amounts are given in cents.

      Partial refunds are not supported.

      Idempotency keys are remembered for 24 hours.

      | Field | Nullable |
      |---|---|
      | amount | No |
      | customer | Yes |
      | description | Yes |

      Test keys never move real money.

      Lists are paginated.

      Requests MAY include a version header.

      Errors carry a machine-readable code.
    2025/payments.md: |
      # Payments API

      Amounts are given in cents.

      You can refund part of a payment.

      We store each idempotency key for seven days.

      | Field | Nullable |
      |---|---|
      | amount | false |
      | customer | false |
      | description | true |

      Test keys do not move real money.

      Lists are paginated.

      Requests MUST include a version header.

      Errors carry a machine-readable code.
  conflicts:
    - - Partial refunds are not supported
      - You can refund part of a payment
    - - Idempotency keys are remembered for 24 hours
      - We store each idempotency key for seven days
    - - customer
      - customer
    - - Requests MAY include a version header
      - Requests MUST include a version header
  arguable: []
- files:
    2023/wedding.md: |
      # Venue hire terms

      A deposit of one fifth secures your date.

      Music must end by midnight.

      You are free to bring your own caterer.

      The barn seats 120.

      Confetti must be biodegradable.

      Tables and chairs are included.

      Cars may be left overnight.

      Fireworks are prohibited.

      The balance is due six weeks before the event.
    2025/wedding.md: |
      # Venue hire terms

      To secure the date, pay a 30% deposit.

      All music stops at 11 pm.

      Outside caterers are not accepted.

      The barn seats 120.

      The orangery seats 45.

      Confetti is not allowed unless it is biodegradable.

      Tables and chairs are provided at no extra charge.

      Cars may be left overnight.

      Fireworks are prohibited.

      The balance is due six weeks before the event.
  conflicts:
    - - A deposit of one fifth secures your date
      - To secure the date, pay a 30% deposit
    - - Music must end by midnight
      - All music stops at 11 pm
    - - You are free to bring your own caterer
      - Outside caterers are not accepted
  arguable: []
- files:
    2023/fire.md: |
      # Fire evacuation plan

      Leave by the nearest exit.

      The alarm is tested every Tuesday.

      Wheelchair users may use lift B during an evacuation.

      Do not:

      - stop for belongings
      - go back inside

      Wardens wear orange vests.

      Wardens should check the toilets on their floor.

      Assemble in the north car park.

      Drills are held every six months.

      Fire doors are kept shut.
    2025/fire.md: |
      # Fire evacuation plan

      Leave by the nearest exit.

      The weekly alarm test takes place on Thursdays.

      Lift B must not be used in an evacuation, including by wheelchair users.

      Remember:

      - Don't stop for belongings
      - Don't go back inside

      Wardens wear orange vests.

      Wardens shall check the toilets on their floor.

      Assemble in the north car park.

      Drills are held twice yearly.

      Fire doors are kept shut.
  conflicts:
    - - The alarm is tested every Tuesday
      - The weekly alarm test takes place on Thursdays
    - - Wheelchair users may use lift B during an evacuation
      - Lift B must not be used in an evacuation, including by wheelchair users
    - - Wardens should check the toilets on their floor
      - Wardens shall check the toilets on their floor
  arguable: []
- files:
    2023/streaming.md: |
      # Streaming help

      You can watch on two screens at once.

      The Basic plan is ad-free.

      Downloads remain playable after you cancel.

      Each account has five profiles.

      HD needs 5 Mbit/s.

      Subtitles are available for most titles.

      There is no minimum term.

      We do not refund part months.

      Set a PIN to restrict a profile.
    2025/streaming.md: |
      # Streaming help

      Up to four screens can stream at the same time.

      The Basic plan is shown with ads.

      After cancelling, you can no longer play your downloads.

      Each account has five profiles.

      HD needs 5 Mbps.

      Subtitles are available for most titles, though not for live events.

      There is no minimum term.

      We give no refunds for part months.

      Set a PIN to restrict a profile.
  conflicts:
    - - You can watch on two screens at once
      - Up to four screens can stream at the same time
    - - The Basic plan is ad-free
      - The Basic plan is shown with ads
    - - Downloads remain playable after you cancel
      - After cancelling, you can no longer play your downloads
  arguable: []
- files:
    2023/lathe.md: |
      # Workshop lathe rules

      Only inducted members may use the lathe. Wear gloves when operating the lathe. Stock may stick out of the chuck by three times its diameter. Tie back long hair. Do not leave the key in the chuck. The top speed is 2,000 rpm. Clear swarf with a brush. Oil the slideways daily. The stop button is on the left. Faults go in logbook 2.
    2025/lathe.md: |
      # Workshop lathe rules

      Only inducted members may use the lathe. Gloves must never be worn while the lathe is operated. Stock may project from the chuck by twice its diameter. Tie back long hair. Always take the key out of the chuck. The top speed is 2000 revolutions per minute. Clear swarf with a brush. Oil the slideways once a week. The stop button is on the left. Faults go in logbook 5.
  conflicts:
    - - Wear gloves when operating the lathe
      - Gloves must never be worn while the lathe is operated
    - - Stock may stick out of the chuck by three times its diameter
      - Stock may project from the chuck by twice its diameter
    - - Oil the slideways daily
      - Oil the slideways once a week
  arguable: []
- files:
    2023/assurance.md: |
      # Assurance mobile

      Le contrat dure un an. Le vol est couvert, même sans effraction. La franchise s'élève à 50 euros. La perte est exclue. Déclarez le sinistre dans les cinq jours. La facture d'achat est exigée. La cotisation est prélevée chaque mois. Les exclusions figurent à l'article 6. L'appareil de remplacement peut être reconditionné.
    2025/assurance.md: |
      # Assurance mobile

      Le contrat dure douze mois. Le vol sans effraction n'est pas couvert. Une franchise de 75 euros reste à votre charge. La perte n'est pas garantie. Déclarez le sinistre dans les 48 heures. La facture d'achat est exigée. La cotisation est prélevée chaque mois. Les exclusions figurent à l'article 7. L'appareil de remplacement peut être reconditionné.
  conflicts:
    - - Le vol est couvert, même sans effraction
      - Le vol sans effraction n'est pas couvert
    - - La franchise s'élève à 50 euros
      - Une franchise de 75 euros reste à votre charge
    - - Déclarez le sinistre dans les cinq jours
      - Déclarez le sinistre dans les 48 heures
  arguable: []
- files:
    2023/selfstorage.md: |
      # Self-storage agreement

      Units are accessible 24 hours a day. Your goods are insured by us.

      You must not store:

      - fresh food
      - petrol

      Rent is paid four weeks in advance. You supply your own padlock. We must give written notice before selling unclaimed goods. Trolleys are free to borrow. Units are not heated.
    2025/selfstorage.md: |
      # Self-storage agreement

      You can get to your unit between 6 am and 10 pm. We do not insure the goods you store.

      The following items are forbidden:

      - fresh food
      - petrol
      - tyres

      Rent is paid 28 days in advance. You supply your own padlock. We may give written notice before selling unclaimed goods. Trolleys are free to borrow. Units are not heated.
  conflicts:
    - - Units are accessible 24 hours a day
      - You can get to your unit between 6 am and 10 pm
    - - Your goods are insured by us
      - We do not insure the goods you store
    - - We must give written notice before selling unclaimed goods
      - We may give written notice before selling unclaimed goods
  arguable: []
- files:
    2023/blood.md: |
      # Giving blood

      Bring identification.

      Donors must weigh at least 50 kg.

      Wait four months after a tattoo.

      You cannot donate while taking antihistamines.

      We take about 470 ml.

      Drink water beforehand.

      Do not come on an empty stomach.

      Rest for ten minutes afterwards.

      Donors are not paid.
    2025/blood.md: |
      # Giving blood

      Bring identification.

      The lowest weight at which you can donate is 55 kg.

      After getting a tattoo, you must wait half a year.

      Taking antihistamines does not stop you from donating.

      We take about 0.47 litres.

      Drink water beforehand.

      Eat something before you come.

      Rest for ten minutes afterwards.

      Wait two weeks after a cold.

      Donors are not paid.
  conflicts:
    - - Donors must weigh at least 50 kg
      - The lowest weight at which you can donate is 55 kg
    - - Wait four months after a tattoo
      - After getting a tattoo, you must wait half a year
    - - You cannot donate while taking antihistamines
      - Taking antihistamines does not stop you from donating
  arguable: []
- files:
    2023/licence.md: |
      # Font licence

      The font may be installed on five computers.

      Embedding the font in apps is not covered by this licence.

      You may not resell the files.

      Credit to the foundry is required.

      The licence does not expire.

      Logos made with the font are yours.

      You may keep one backup copy.

      Updates are free.

      Copyright 2019–2023 Inkwhistle Type.
    2025/licence.md: |
      # Font licence

      One licence covers installation on up to three computers.

      This licence also covers embedding the font in apps.

      You are not allowed to resell the files.

      Credit to the foundry is appreciated but not required.

      The licence is perpetual.

      Logos made with the font are yours.

      You may keep one backup copy.

      Updates are free.

      Copyright 2019–2025 Inkwhistle Type.
  conflicts:
    - - The font may be installed on five computers
      - One licence covers installation on up to three computers
    - - Embedding the font in apps is not covered by this licence
      - This licence also covers embedding the font in apps
    - - Credit to the foundry is required
      - Credit to the foundry is appreciated but not required
  arguable: []
- files:
    2023/rail.md: |
      # Season ticket conditions

      A photocard is required.

      Season tickets are valid on express trains.

      Compensation starts at a delay of half an hour.

      | Ticket | Price |
      |---|---|
      | Weekly | £38 |
      | Monthly | £142 |
      | Annual | £1,480 |

      Tickets may not be lent to others.

      Folding bicycles travel at any time.

      Show your ticket on request.

      Refunds are made at the ticket office.
    2025/rail.md: |
      # Season ticket conditions

      A photocard is required.

      Season tickets are invalid on express services.

      You can claim compensation once a train is 15 minutes late.

      | Ticket | Price | Zones |
      |---|---|---|
      | Weekly | £38 | 2 |
      | Monthly | £149 | 2 |
      | Annual | £1480 | 2 |

      Tickets must not be lent to others.

      Folding bicycles travel at any time.

      Show your ticket on request.

      Refunds are made at the ticket office.
  conflicts:
    - - Season tickets are valid on express trains
      - Season tickets are invalid on express services
    - - Compensation starts at a delay of half an hour
      - You can claim compensation once a train is 15 minutes late
    - - Monthly
      - Monthly
  arguable: []
- files:
    2023/thesis.md: |
      # Thesis submission rules

      A printed copy must be handed in as well as the PDF. The word count includes footnotes. Corrections are due within three months of the defence. Margins are 2.5 cm. Two examiners are appointed. Supervisors cannot act as examiners. The abstract fits on one page. Theses are not embargoed unless the author asks. Pages are numbered consecutively. The defence is public.
    2025/thesis.md: |
      # Thesis submission rules

      Submit the PDF; a printed copy is no longer needed. The word count excludes footnotes. After the defence you have eight weeks to make corrections. Margins are 25 mm. Two examiners are appointed. Supervisors are not eligible to act as examiners. The abstract fits on one page. Theses are embargoed only if the author asks. Pages are numbered consecutively. The defence is public.
  conflicts:
    - - A printed copy must be handed in as well as the PDF
      - Submit the PDF; a printed copy is no longer needed
    - - The word count includes footnotes
      - The word count excludes footnotes
    - - Corrections are due within three months of the defence
      - After the defence you have eight weeks to make corrections
  arguable: []
