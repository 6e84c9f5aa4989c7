- files:
    2023/school.md: |
      # School rules

      Lessons begin at half past eight.

      Pupils wear the school blazer.

      During lunch, senior pupils may:

      - leave the grounds
      - use their phones

      Chewing gum is banned.

      Absences must be reported by 9 am.

      The library closes at 4 pm.

      Bicycles go in the rear shed.

      Homework is set online.

      Visitors sign in at reception.
    2025/school.md: |
      # School rules

      The first lesson starts at 8:50.

      Pupils wear the school blazer.

      During lunch, senior pupils may not:

      - leave the grounds
      - use their phones

      Chewing gum is not permitted.

      Absences have to be reported by 9 am.

      The library closes at 16:00.

      Bicycles go in the rear shed.

      Homework is set online.

      Visitors sign in at reception.
  conflicts:
    - - Lessons begin at half past eight
      - The first lesson starts at 8:50
    - - leave the grounds
      - leave the grounds
    - - use their phones
      - use their phones
  arguable: []
- files:
    2023/lease.md: |
      # Tenant handbook

      Rent is due on the first of the month.

      Tenants may keep a cat or a small dog.

      Water is included in the rent.

      You may sublet only with written consent.

      The deposit is five weeks' rent.

      Test smoke alarms monthly.

      Bins are collected on Fridays.

      We give 24 hours' notice of visits.
    2025/lease.md: |
      # Tenant handbook

      Rent is due on the first of the month.

      No cats or dogs may be kept in the flats.

      The rent does not include water, which is billed separately.

      You may not sublet without written consent.

      The deposit is 5 weeks' rent.

      Test smoke alarms monthly.

      Test the water stop valve yearly.

      Bins are collected on Fridays.

      We give 24 hours' notice of visits.
  conflicts:
    - - Tenants may keep a cat or a small dog
      - No cats or dogs may be kept in the flats
    - - Water is included in the rent
      - The rent does not include water, which is billed separately
  arguable: []
- files:
    2023/gimnasio.md: |
      # Normas del gimnasio

      El gimnasio abre a las 7:00.

      La cuota de inscripción es reembolsable.

      El uso de toalla es opcional en la sala de pesas.

      No se permite comer en los vestuarios.

      La tarjeta de socio es personal.

      La baja se comunica con quince días de antelación.

      Las clases duran 45 minutos.

      Las sanciones figuran en el artículo 8.

      Hay aparcamiento para bicicletas.
    2025/gimnasio.md: |
      # Normas del gimnasio

      El gimnasio abre a las siete de la mañana.

      La cuota de inscripción no se devuelve en ningún caso.

      El uso de toalla es obligatorio en la sala de pesas.

      Está prohibido comer en los vestuarios.

      La tarjeta de socio es personal.

      Para darse de baja hay que avisar con un mes de antelación.

      Las clases duran 45 minutos.

      Las sanciones figuran en el artículo 11.

      Hay aparcamiento para bicicletas.
  conflicts:
    - - La cuota de inscripción es reembolsable
      - La cuota de inscripción no se devuelve en ningún caso
    - - El uso de toalla es opcional en la sala de pesas
      - El uso de toalla es obligatorio en la sala de pesas
    - - La baja se comunica con quince días de antelación
      - Para darse de baja hay que avisar con un mes de antelación
  arguable: []
- files:
    2023/futsal.md: |
      # Indoor league rules

      7c2a) A team has five players on court. Each half lasts twenty minutes. A goal can be scored directly from a kick-in. Shin guards are compulsory. Substitutions are unlimited. A squad must name at least two goalkeepers. A win earns three points. Slide tackles are not allowed. The home team supplies the ball.
    2025/futsal.md: |
      # Indoor league rules

      8b1a) A team has five players on court. Matches are played in two halves of 25 minutes. A goal does not count if scored directly from a kick-in. Shin guards are not optional. Substitutions are unlimited. A squad must name at most two goalkeepers. A win earns three points. Slide tackles are forbidden. The home team supplies the ball.
  conflicts:
    - - Each half lasts twenty minutes
      - Matches are played in two halves of 25 minutes
    - - A goal can be scored directly from a kick-in
      - A goal does not count if scored directly from a kick-in
    - - A squad must name at least two goalkeepers
      - A squad must name at most two goalkeepers
  arguable: []
- files:
    2023/backup.md: |
      # Cloud backup help

      Backups run every night.

      We keep deleted files for 30 days.

      External drives are never included in a backup.

      Vaultlet encrypts files before upload.

      Uploads resume automatically.

      The app needs 200 MB of disk space.

      We cannot recover a lost key.

      You can pause a backup from the menu.

      Restores are free.
    2025/backup.md: |
      # Cloud backup help

      Backups run every night.

      Files you delete stay recoverable for ninety days.

      External drives are always included in a backup.

      Vaultlet 360 encrypts files before upload.

      Uploads resume automatically if the connection was not stable.

      The app needs 200 MB of disk space.

      We are unable to recover a lost key.

      You can pause a backup from the menu.

      Restores are free.
  conflicts:
    - - We keep deleted files for 30 days
      - Files you delete stay recoverable for ninety days
    - - External drives are never included in a backup
      - External drives are always included in a backup
  arguable: []
- files:
    2023/expenses.md: |
      # Expenses policy

      Submit claims through the finance portal.

      We reimburse:

      - standard rail fares
      - airport parking
      - conference fees

      We do not reimburse:

      - traffic fines
      - minibar drinks

      Receipts should be attached to every claim.

      Hotel rates must not exceed €140 a night.

      Claims over €1,000 need a director's approval.

      Mileage is paid at 30 cents per kilometre.
    2025/expenses.md: |
      # Expenses policy

      Submit claims through the finance portal.

      We reimburse:

      - standard rail fares
      - conference fees

      We do not reimburse:

      - traffic fines
      - airport parking
      - minibar drinks

      Receipts must be attached to every claim.

      Hotel rates are capped at €140 a night.

      Claims over EUR 1000 need a director's approval.

      Mileage is paid at 30 cents per kilometre¹.
  conflicts:
    - - airport parking
      - airport parking
    - - Receipts should be attached to every claim
      - Receipts must be attached to every claim
  arguable: []
- files:
    2023/ferry.md: |
      # Ferry conditions

      Check-in closes half an hour before departure.

      | Service on Saver tickets | Available |
      |---|---|
      | Date changes | ✓ |
      | Lounge | ✗ |
      | Deck seating | ✓ |

      Bicycles travel free of charge. Dogs stay on the outer deck. Passengers may not remain in vehicles. Tickets are not transferable.
    2025/ferry.md: |
      # Ferry conditions

      Check-in closes 30 minutes before departure.

      | Service on Saver tickets | Available |
      |---|---|
      | Date changes | ✗ |
      | Lounge | ✗ |
      | Deck seating | ✓ |
      | Cabin upgrade | ✗ |

      There is a fee of €6 for each bicycle. Dogs stay on the outer deck. Passengers are barred from remaining in vehicles. Tickets are not transferable.
  conflicts:
    - - Date changes
      - Date changes
    - - Bicycles travel free of charge
      - There is a fee of €6 for each bicycle
  arguable: []
- files:
    2023/mower.md: |
      # Robot mower manual

      The mower can be used in the rain.

      It climbs slopes of up to 35%.

      Charging takes 90 minutes.

      Wear gloves when changing blades.

      Store the mower indoors in winter.

      The alarm sounds when the mower is lifted.

      Error codes are listed in section 9.

      Children must not ride on the mower.

      The PIN has four digits.
    2025/mower.md: |
      # Robot mower manual

      Do not run the mower when it is raining.

      It climbs slopes of up to 25% on dry grass or wet.

      Charging takes an hour and a half.

      Wear gloves when changing blades.

      Store the mower indoors in winter.

      The alarm sounds when the mower is lifted.

      Error codes are listed in section 12.

      Children must never ride on the mower.

      The PIN has four digits.
  conflicts:
    - - The mower can be used in the rain
      - Do not run the mower when it is raining
    - - It climbs slopes of up to 35%
      - It climbs slopes of up to 25% on dry grass or wet
  arguable: []
- files:
    2023/mediatheque.md: |
      # Règlement de la médiathèque

      L'inscription est gratuite pour les étudiants.

      Chaque lecteur peut emprunter huit documents.

      La durée du prêt est de trois semaines.

      Il est interdit de manger dans les salles.

      La médiathèque est fermée le lundi.

      Les DVD peuvent être rendus dans la boîte extérieure.

      Les enfants restent sous la surveillance de leurs parents.

      Tout livre perdu doit être remplacé.
    2025/mediatheque.md: |
      # Règlement de la médiathèque

      L'inscription est payante pour les étudiants.

      Le prêt est limité à douze documents par lecteur.

      La durée du prêt est de 21 jours.

      Il n'est pas permis de manger dans les salles.

      La médiathèque est fermée le lundi.

      Les DVD ne peuvent plus être rendus dans la boîte extérieure.

      Les enfants restent sous la surveillance de leurs parents.

      Tout livre perdu doit être remplacé.

      La durée du prêt des liseuses est de dix jours.
  conflicts:
    - - L'inscription est gratuite pour les étudiants
      - L'inscription est payante pour les étudiants
    - - Chaque lecteur peut emprunter huit documents
      - Le prêt est limité à douze documents par lecteur
    - - Les DVD peuvent être rendus dans la boîte extérieure
      - Les DVD ne peuvent plus être rendus dans la boîte extérieure
  arguable: []
- files:
    2023/savings.md: |
      # Savings account terms

      Interest is calculated daily. Interest is paid into the account every quarter. We will notify you by letter when the rate falls. You must be 18 or older to apply. The account has no overdraft. Joint accounts are not offered. The minimum deposit is £50. Statements are available online. Clause 14.2 explains how to complain.
    2025/savings.md: |
      # Savings account terms

      Interest is calculated daily. We credit your interest once a year. We may notify you by letter when the rate falls. You must be at least 18 to apply. The account comes without an overdraft. You can open the account jointly with another person. The minimum deposit is £50. Statements are available online. Clause 15.3 explains how to complain.
  conflicts:
    - - Interest is paid into the account every quarter
      - We credit your interest once a year
    - - We will notify you by letter when the rate falls
      - We may notify you by letter when the rate falls
    - - Joint accounts are not offered
      - You can open the account jointly with another person
  arguable: []
- files:
    2023/lab.md: |
      # Laboratory safety

      Wear goggles at the bench. Working alone after hours is permitted with a buddy phone. Keep the fume hood sash below the yellow mark.

      The following are prohibited:

      - eating at the bench
      - pipetting by mouth

      Flush splashed eyes for 15 minutes. Label every container. Sharps go in the yellow bin. Spill kits are by the door.
    2025/lab.md: |
      # Laboratory safety

      Wear goggles at the bench. Nobody may work alone after hours, even with a buddy phone. Keep the fume hood sash above the yellow mark.

      Observe these rules:

      - No eating at the bench
      - No pipetting by mouth

      Flush splashed eyes for a quarter of an hour. Label every container. Sharps go in the yellow bin. Spill kits are by the door.
  conflicts:
    - - Working alone after hours is permitted with a buddy phone
      - Nobody may work alone after hours, even with a buddy phone
    - - Keep the fume hood sash below the yellow mark
      - Keep the fume hood sash above the yellow mark
  arguable: []
- files:
    2023/grant.md: |
      # Community grant guidance

      Applications close on 15 September.

      Grants range from £500 to £5,000.

      Sole traders are eligible for this fund.

      Projects must take place in the county.

      We do not fund past events.

      A panel of six reviews each bid.

      Applicants must raise a quarter of the cost themselves.

      Decisions are final.

      The guidance has 12 pages.
    2025/grant.md: |
      # Community grant guidance

      Send us your application by 31 October.

      Grants range from £500–£5000.

      Sole traders are ineligible for this fund.

      Projects must take place in the county.

      We give no money for past events.

      A panel of six reviews each bid.

      Applicants must find 40% of the cost from their own funds.

      Decisions are final.

      Our webinar lasts 40 minutes.
  conflicts:
    - - Applications close on 15 September
      - Send us your application by 31 October
    - - Sole traders are eligible for this fund
      - Sole traders are ineligible for this fund
    - - Applicants must raise a quarter of the cost themselves
      - Applicants must find 40% of the cost from their own funds
  arguable: []
- files:
    2023/passwords.md: |
      # Access standard

      V4.1.3 Accounts lock after five failed attempts.

      V4.1.4 Passwords must be changed every 90 days.

      Passwords need at least ten characters.

      Shared accounts are disallowed.

      Administrators use hardware keys.

      Locks under V4.1.3 are lifted by the service desk.

      Screens lock after 5 minutes.

      Access is reviewed twice a year.

      Logs are kept for 12 months.
    2025/passwords.md: |
      # Access standard

      V5.2.1 Accounts lock after five failed attempts.

      V5.2.2 Passwords need not be changed on any schedule.

      The minimum password length is 14 characters.

      Shared accounts are not allowed.

      Administrators use hardware keys.

      Locks under V5.2.1 are lifted by the service desk.

      Screens lock after 5 minutes.

      Access is reviewed twice a year.

      Logs are kept for 12 months.
  conflicts:
    - - V4.1.4 Passwords must be changed every 90 days
      - V5.2.2 Passwords need not be changed on any schedule
    - - Passwords need at least ten characters
      - The minimum password length is 14 characters
  arguable: []
- files:
    2023/camping.md: |
      # Campsite information

      | Item | Price per night |
      |---|---|
      | Tent pitch | €18 |
      | Motorhome | €26 |
      | Cabin | €60 |

      Campfires are prohibited on the beach. Reception opens at 8 am. Showers are free. Dogs must be on a lead. The gate is locked at midnight. Drinking water is available at every block.
    2025/camping.md: |
      # Campsite information

      | Item | Price per night | Maximum stay in nights |
      |---|---|---|
      | Tent pitch | €18 | 21 |
      | Motorhome | €31 | 14 |
      | Cabin | €60 | 7 |

      Campfires are welcome on the beach. Reception opens at 8 am. Showers cost nothing. Dogs must be on a lead. The gate is locked at midnight. Drinking water is available at every block.
  conflicts:
    - - Motorhome
      - Motorhome
    - - Campfires are prohibited on the beach
      - Campfires are welcome on the beach
  arguable: []
