- files:
    2023/company-car.md: |
      # Company car policy

      Cars are replaced every four years. Your partner is insured to drive the car. Hands-free calls are permitted while driving. Drivers pay their own fines. Licences are checked annually. Towing is not allowed unless Fleet approves it. Private use is limited to 10,000 miles a year. Report accidents on the same day. Smoking in the car is forbidden. Servicing is booked through the lease firm.
    2025/company-car.md: |
      # Company car policy

      Cars are replaced every 48 months. Partners are not insured to drive company cars. Make no calls while driving, not even hands-free. Drivers pay their own fines. Licences are checked annually. Towing is allowed only with Fleet's approval. There is no cap on private mileage. Report accidents on the same day. Smoking in the car is not allowed. Servicing is booked through the lease firm.
  conflicts:
    - - Your partner is insured to drive the car
      - Partners are not insured to drive company cars
    - - Hands-free calls are permitted while driving
      - Make no calls while driving, not even hands-free
    - - Private use is limited to 10,000 miles a year
      - There is no cap on private mileage
  arguable: []
- files:
    2023/inhaler.md: |
      # Aerolyn inhaler leaflet

      Shake the inhaler before each puff.

      It is suitable for children aged six and over.

      Hold your breath for ten seconds.

      Rinse your mouth afterwards.

      Each inhaler holds 120 doses.

      The medicine contains no lactose.

      Headache affects up to 1 in 10 people.

      Do not take a double dose.

      See section 4 for side effects.
    2025/inhaler.md: |
      # Aerolyn inhaler leaflet

      Do not shake the inhaler before taking a puff.

      Children can use it from the age of 12.

      Hold your breath for 10 seconds.

      Rinse your mouth afterwards.

      Each inhaler holds 120 doses.

      The medicine is lactose-free.

      Headache affects up to 1 in 100 people.

      Hoarseness affects up to 1 in 20 people.

      Do not take a double dose.

      See section 5 for side effects.
  conflicts:
    - - Shake the inhaler before each puff
      - Do not shake the inhaler before taking a puff
    - - It is suitable for children aged six and over
      - Children can use it from the age of 12
    - - Headache affects up to 1 in 10 people
      - Headache affects up to 1 in 100 people
  arguable: []
- files:
    2023/loyalty.md: |
      # Rewards programme

      Joining is free. You earn one point for every pound spent.

      Points are earned on:

      - fuel
      - delivery charges

      Points have no cash value. Vouchers are issued quarterly. Members must be UK residents. We may close inactive accounts. The Orchard Card remains our property. Your balance is printed on receipts.
    2025/loyalty.md: |
      # Rewards programme

      Joining is free. Each £1 you spend earns two points.

      Points are not earned on:

      - fuel
      - delivery charges

      Points cannot be turned into cash. Vouchers are issued every three months. Members must be UK residents. We may close inactive accounts. The Orchard Card 2.0 remains our property. Your balance is printed on receipts.
  conflicts:
    - - You earn one point for every pound spent
      - Each £1 you spend earns two points
    - - fuel
      - fuel
    - - delivery charges
      - delivery charges
  arguable: []
- files:
    2023/climbing.md: |
      # Climbing wall rules

      All climbers sign a waiver.

      Loose chalk is banned in the bouldering hall.

      One adult may supervise up to two children.

      Helmets must be worn for lead climbing.

      Never climb barefoot.

      Check your partner's knot.

      Routes are reset every six weeks.

      You may not belay until you have passed the test.

      Remove rings before climbing.

      The lead wall is 14 m high.
    2025/climbing.md: |
      # Climbing wall rules

      All climbers sign a waiver.

      You are welcome to use loose chalk in the bouldering hall.

      An adult can look after no more than three children.

      Helmets should be worn for lead climbing.

      Climbing barefoot is not allowed.

      Check your partner's knot.

      Routes are reset every six weeks.

      You may belay only after passing the test.

      Remove rings before climbing.

      The lead wall is fourteen metres high.
  conflicts:
    - - Loose chalk is banned in the bouldering hall
      - You are welcome to use loose chalk in the bouldering hall
    - - One adult may supervise up to two children
      - An adult can look after no more than three children
    - - Helmets must be worn for lead climbing
      - Helmets should be worn for lead climbing
  arguable: []
- files:
    2023/database.md: |
      # Ledgerbase upgrade notes

      Take a backup before upgrading.

      The upgrade can be done without downtime.

      The server needs at least 4 GB of memory.

      Downgrades are unsupported.

      Plain-text connections are accepted by default.

      The default port is 7420.

      Indexes are rebuilt in the background.

      Idle sessions close after 300 seconds.

      Replicas are upgraded first.
    2025/database.md: |
      # Ledgerbase upgrade notes

      Take a backup before upgrading.

      The upgrade requires downtime.

      A minimum of 8 GB of RAM is required for the server.

      Downgrades are not supported.

      Plain-text connections are rejected by default.

      The default port is 7420.

      The metrics port is 7431.

      Indexes are rebuilt in the background.

      Idle sessions close after 5 minutes.

      Replicas are upgraded first.
  conflicts:
    - - The upgrade can be done without downtime
      - The upgrade requires downtime
    - - The server needs at least 4 GB of memory
      - A minimum of 8 GB of RAM is required for the server
    - - Plain-text connections are accepted by default
      - Plain-text connections are rejected by default
  arguable: []
- files:
    2023/dental.md: |
      # Dental practice information

      We are at 8 Wicker Row, Dunmarsh. We are accepting new patients.

      | Treatment | Fee |
      |---|---|
      | Check-up | £45 |
      | Hygienist visit | £60 |
      | Small filling | £95 |

      Cancel at least 24 hours ahead. Payment is due on the day. The surgery has step-free access. Children are seen with a parent.
    2025/dental.md: |
      # Dental practice information

      We are at 51 Saltings Road, Dunmarsh. At present we are unable to accept new patients.

      | Treatment | Fee |
      |---|---|
      | Check-up | £45.00 |
      | Hygienist visit | £72 |
      | Small filling | £95 |
      | Large filling | £140 |

      Cancel a day or more ahead. Payment is due on the day. The surgery has no steps at the entrance. Children are seen with a parent.
  conflicts:
    - - We are at 8 Wicker Row, Dunmarsh
      - We are at 51 Saltings Road, Dunmarsh
    - - We are accepting new patients
      - At present we are unable to accept new patients
    - - Hygienist visit
      - Hygienist visit
  arguable: []
- files:
    2023/retention.md: |
      # Records retention schedule

      Document reference: RM-004 rev. 2

      Interview notes are kept for six months.

      Payroll records are kept for seven years.

      Camera footage is kept for 30 days.

      Records may be stored outside the country.

      Paper is shredded on site.

      Records under legal hold must not be destroyed.

      Each department names a records owner.

      Disposals are logged.

      Backups are encrypted.
    2025/retention.md: |
      # Records retention schedule

      Document reference: RM-004 rev. 5

      | Record | Kept for |
      |---|---|
      | Camera footage | 30 days |
      | Interview notes | 12 months |
      | Payroll records | 7 years |

      No record may be stored outside the country.

      Paper is shredded on site.

      Records under legal hold must be preserved.

      Each department names a records owner.

      Disposals are logged.

      Backups are encrypted.
  conflicts:
    - - Interview notes are kept for six months
      - Interview notes
    - - Records may be stored outside the country
      - No record may be stored outside the country
  arguable: []
- files:
    2023/waschmaschine.md: |
      # Bedienungsanleitung Waschmaschine

      Entfernen Sie vor dem ersten Gebrauch die Transportsicherungen.

      Die Trommel fasst 7 kg Wäsche.

      Die Tür lässt sich während des Programms öffnen.

      Das Gerät wird mit Zulaufschlauch geliefert.

      Das Kurzprogramm dauert 30 Minuten.

      Verwenden Sie keine Lösungsmittel.

      Reinigen Sie das Flusensieb monatlich.

      Stellen Sie das Gerät waagerecht auf.
    2025/waschmaschine.md: |
      # Bedienungsanleitung Waschmaschine

      Entfernen Sie vor dem ersten Gebrauch die Transportsicherungen.

      Sie können bis zu acht Kilogramm Wäsche in die Trommel laden.

      Die Tür lässt sich während des Programms nicht mehr öffnen.

      Das Gerät wird ohne Zulaufschlauch geliefert.

      Das Kurzprogramm dauert eine halbe Stunde.

      Verwenden Sie niemals Lösungsmittel.

      Reinigen Sie das Flusensieb monatlich.

      Stellen Sie das Gerät waagerecht auf.

      Das Wollprogramm dauert 40 Minuten.
  conflicts:
    - - Die Trommel fasst 7 kg Wäsche
      - Sie können bis zu acht Kilogramm Wäsche in die Trommel laden
    - - Die Tür lässt sich während des Programms öffnen
      - Die Tür lässt sich während des Programms nicht mehr öffnen
    - - Das Gerät wird mit Zulaufschlauch geliefert
      - Das Gerät wird ohne Zulaufschlauch geliefert
  arguable: []
- files:
    2023/volunteers.md: |
      # Volunteer handbook

      Every volunteer attends an induction. Volunteers are not allowed to handle cash. Shifts last three to four hours. We refund bus fares. A background check is unnecessary for shop roles. Do not give clients your phone number. Wear your badge. Tea and coffee are provided. References are available after six months. Tell us if you cannot come.
    2025/volunteers.md: |
      # Volunteer handbook

      Every volunteer attends an induction. Volunteers may handle cash once they have been shown the till. A shift is between two and three hours long. We refund bus fares if you do not live nearby. A background check is necessary for shop roles. Your phone number must not be given to clients. Wear your badge. Tea and coffee are provided. References are available after half a year. Tell us if you cannot come.
  conflicts:
    - - Volunteers are not allowed to handle cash
      - Volunteers may handle cash once they have been shown the till
    - - Shifts last three to four hours
      - A shift is between two and three hours long
    - - A background check is unnecessary for shop roles
      - A background check is necessary for shop roles
  arguable: []
- files:
    2023/drone.md: |
      # Survey drone operating limits

      Keep the aircraft in sight. Flights are limited to 120 m above ground. The aircraft returns home automatically when the signal is lost.

      Do not fly:

      - over crowds
      - in fog

      Flight time is about half an hour. Calibrate the compass before fitting the payload. The Kestra M4 weighs 1.2 kg. Log every flight. Replace chipped propellers.
    2025/drone.md: |
      # Survey drone operating limits

      Keep the aircraft in sight. Never fly higher than 100 metres above the ground. On signal loss the aircraft hovers and does not return home by itself.

      Flying is prohibited:

      - over crowds
      - in fog

      Flight time is about 30 min. Calibrate the compass after fitting the payload. The Kestra M4 Survey weighs 1.2 kg. Log every flight. Replace chipped propellers.
  conflicts:
    - - Flights are limited to 120 m above ground
      - Never fly higher than 100 metres above the ground
    - - The aircraft returns home automatically when the signal is lost
      - On signal loss the aircraft hovers and does not return home by itself
    - - Calibrate the compass before fitting the payload
      - Calibrate the compass after fitting the payload
  arguable: []
- files:
    2023/energy.md: |
      # Electricity tariff terms

      Prices are fixed for twelve months.

      There is no exit fee.

      The night rate applies from midnight to 7 am.

      A smart meter is optional on this tariff.

      The standing charge is 48p a day.

      Payment is by direct debit.

      We do not pay interest on credit balances.

      Send a reading when you move.

      Our app has a 4-digit passcode.

      Bills are sent by email.
    2025/energy.md: |
      # Electricity tariff terms

      Prices are fixed for twelve months.

      An exit fee of £50 applies.

      Night-rate hours are 1 am to 6 am.

      A smart meter is a requirement on this tariff.

      The standing charge is £0.48 a day.

      Payment is by direct debit.

      We pay no interest on credit balances.

      Send a reading when you move.

      Engineers' visits last about 2 hours.

      Bills are sent by email.
  conflicts:
    - - There is no exit fee
      - An exit fee of £50 applies
    - - The night rate applies from midnight to 7 am
      - Night-rate hours are 1 am to 6 am
    - - A smart meter is optional on this tariff
      - A smart meter is a requirement on this tariff
  arguable: []
- files:
    2023/youth-soccer.md: |
      # Under-10 league rules

      Teams play seven a side.

      Heading the ball is allowed.

      The offside rule does not apply.

      Law 4.2 A size 4 ball is used.

      Every child plays at least half of the match.

      Scores are not published.

      Coaches stay in the technical area.

      Metal studs are prohibited.

      Half-time lasts five minutes.
    2025/youth-soccer.md: |
      # Under-10 league rules

      Teams play seven a side.

      Players must not head the ball.

      Offside is enforced in all matches.

      Law 5.3 A size 4 ball is used.

      Each child must get at least a third of the match.

      Scores are kept unpublished.

      Coaches stay in the technical area.

      Metal studs are not to be worn.

      Half-time lasts five minutes.

      Under-8 teams play five a side.
  conflicts:
    - - Heading the ball is allowed
      - Players must not head the ball
    - - The offside rule does not apply
      - Offside is enforced in all matches
    - - Every child plays at least half of the match
      - Each child must get at least a third of the match
  arguable: []
- files:
    2023/prospecto.md: |
      # Prospecto de Nuvarel jarabe

      Agite el frasco antes de usar. Tome 10 ml cada ocho horas. Este jarabe no produce somnolencia. Tómelo antes de las comidas. No contiene azúcar. No lo use más de siete días. Manténgalo fuera del alcance de los niños. No necesita refrigeración. Revisado en marzo de 2023.
    2025/prospecto.md: |
      # Prospecto de Nuvarel jarabe

      Agite el frasco antes de usar. La dosis es de 10 ml cada doce horas. Este jarabe puede producir somnolencia. Tómelo después de las comidas. Es un jarabe sin azúcar. No lo use más de una semana. Manténgalo fuera del alcance de los niños. No necesita refrigeración. Revisado en julio de 2025.
  conflicts:
    - - Tome 10 ml cada ocho horas
      - La dosis es de 10 ml cada doce horas
    - - Este jarabe no produce somnolencia
      - Este jarabe puede producir somnolencia
    - - Tómelo antes de las comidas
      - Tómelo después de las comidas
  arguable: []
- files:
    2023/support.md: |
      # Support service levels

      Tickets are opened in the portal.

      | Priority | First response |
      |---|---|
      | Critical | 1 hour |
      | Normal | 1 day |
      | Cosmetic | 5 days |

      Planned maintenance counts as downtime.

      Service credits are applied automatically.

      The uptime target is 99.9%.

      Beta features are not covered.

      Support is given in English.
    2025/support.md: |
      # Support service levels

      Tickets are opened in the portal.

      | Priority | Channel | First response |
      |---|---|---|
      | Cosmetic | Portal | 5 days |
      | Normal | Portal | 24 hours |
      | Critical | Phone | 30 minutes |

      Planned maintenance does not count as downtime in the monthly figure.

      Service credits are not automatic and must be claimed.

      The uptime target is 99.9%.

      Beta features are outside these service levels.

      Support is given in English.
  conflicts:
    - - Critical
      - Critical
    - - Planned maintenance counts as downtime
      - Planned maintenance does not count as downtime in the monthly figure
    - - Service credits are applied automatically
      - Service credits are not automatic and must be claimed
  arguable: []
