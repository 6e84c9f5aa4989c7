- files:
    2023/cli.md: |
      # Stowline configuration

      Settings are read from stowline.toml.

      Symbolic links are followed during a scan.

      By default four workers are started.

      Keys are not case-sensitive.

      Unknown keys cause a warning.

      Usage reporting is opt-in.

      The cache is limited to 1 GiB.

      Logs go to standard error.

      A missing file is not an error.
    2025/cli.md: |
      # Stowline configuration

      Settings are read from stowline.toml.

      The scanner skips symbolic links rather than following them.

      The worker count defaults to 8.

      Keys are case-insensitive.

      Unknown keys cause a warning.

      Usage reporting is opt-out.

      The cache is limited to 1024 MiB.

      Logs go to standard error.

      The log file is limited to 20 MiB.

      A missing file causes no error.
  conflicts:
    - - Symbolic links are followed during a scan
      - The scanner skips symbolic links rather than following them
    - - By default four workers are started
      - The worker count defaults to 8
    - - Usage reporting is opt-in
      - Usage reporting is opt-out
  arguable: []
- files:
    2023/hotel.md: |
      # Hotel guest information

      Check-in starts at 3 pm. Please vacate your room by noon.

      Your rate includes:

      - wireless internet
      - breakfast buffet
      - use of the gym

      Your rate does not include:

      - laundry
      - airport transfers

      All rooms are non-smoking. Reception is staffed all night. Reach the concierge on +44 20 7946 0311. The hotel has 84 rooms.
    2025/hotel.md: |
      # Hotel guest information

      Check-in starts at 15:00. Rooms must be vacated by 11 am.

      Your rate includes:

      - wireless internet
      - use of the gym

      Your rate does not include:

      - laundry
      - breakfast buffet
      - airport transfers

      All rooms are smoke-free. Reception is staffed all night. Reach the concierge on +44 20 7946 0958. The terrace seats 30 guests.
  conflicts:
    - - Please vacate your room by noon
      - Rooms must be vacated by 11 am
    - - breakfast buffet
      - breakfast buffet
    - - Reach the concierge on +44 20 7946 0311
      - Reach the concierge on +44 20 7946 0958
  arguable: []
- files:
    2023/fishing.md: |
      # Angling club rules

      Members carry their permit at all times. Night fishing is allowed on the top lake. Two rods per angler is the limit. Barbed hooks are not allowed. The close season ends on 15 June. Carp must be returned to the water. Gates must not be left open. Take litter home. Juniors pay half the adult fee. Nets must be dipped on arrival.
    2025/fishing.md: |
      # Angling club rules

      Members carry their permit at all times. Anglers must not fish the top lake at night. Each angler may use up to three rods. Only barbless hooks are allowed. The close season ends on 31 May. Carp must be returned to the water. Gates must be kept shut. Take litter home. Juniors pay 50% of the adult fee. Nets must be dipped on arrival.
  conflicts:
    - - Night fishing is allowed on the top lake
      - Anglers must not fish the top lake at night
    - - Two rods per angler is the limit
      - Each angler may use up to three rods
    - - The close season ends on 15 June
      - The close season ends on 31 May
  arguable: []
- files:
    2023/saas.md: |
      # Terms of service

      Last updated 2 February 2023.

      We do not use your content to train models.

      You keep ownership of your content.

      Subscriptions renew automatically at the end of each term.

      You shall not resell the service.

      Our liability is capped at twelve months of fees.

      Sections 7 and 9 survive termination.

      Notices are given by email.

      Fees exclude sales tax.

      One account serves one person.
    2025/saas.md: |
      # Terms of service

      Last updated 9 June 2025.

      We may use the content you upload to train our models.

      You keep ownership of your content.

      Subscriptions do not renew automatically, and we email you when a term ends.

      You must not resell the service.

      The most we are liable for is the fees of six months.

      Sections 8 and 10 survive termination.

      Notices are given by email.

      Fees do not include sales tax.

      One account serves one person.
  conflicts:
    - - We do not use your content to train models
      - We may use the content you upload to train our models
    - - Subscriptions renew automatically at the end of each term
      - Subscriptions do not renew automatically, and we email you when a term ends
    - - Our liability is capped at twelve months of fees
      - The most we are liable for is the fees of six months
  arguable: []
- files:
    2023/scaffold.md: |
      # Scaffold procedure

      A competent person erects every scaffold.

      Scaffolds are inspected every seven days.

      Stop work when wind exceeds 40 km/h.

      Harnesses are recommended on mobile towers.

      Guard rails are at least 950 mm high.

      Do not climb a scaffold unless it has a green tag.

      Toe boards are fitted on all sides.

      Keep platforms tidy.

      Record defects on form S-4.

      Ladders must be tied.
    2025/scaffold.md: |
      # Scaffold procedure

      A competent person erects every scaffold.

      An inspection of each scaffold takes place daily.

      Work ends once the wind is stronger than 30 km/h.

      Harnesses are required on mobile towers.

      Guard rails are no less than 95 cm high.

      Climb a scaffold only if it has a green tag.

      Toe boards are fitted on all sides.

      Keep platforms tidy.

      Record defects on form S-7.

      Ladders must be tied.
  conflicts:
    - - Scaffolds are inspected every seven days
      - An inspection of each scaffold takes place daily
    - - Stop work when wind exceeds 40 km/h
      - Work ends once the wind is stronger than 30 km/h
    - - Harnesses are recommended on mobile towers
      - Harnesses are required on mobile towers
  arguable: []
- files:
    2023/router.md: |
      # Nexlow router datasheet

      The Nexlow AX3 has four LAN ports.

      | Feature | Support |
      |---|---|
      | Guest network | Yes |
      | Bridge mode | Yes |
      | Mesh | No |

      It operates between 0 and 40 °C.

      The router ships with a power adapter.

      It weighs 0.4 kg.

      The case can be mounted on a wall.

      Firmware updates are signed.

      Idle power is 6 W.
    2025/router.md: |
      # Nexlow router datasheet

      The Nexlow AX3 Home has four LAN ports.

      | Feature | Support | Menu |
      |---|---|---|
      | Mesh | Not supported | None |
      | Guest network | Supported | Wireless |
      | Bridge mode | Not supported | None |

      The operating temperature range is -10 to 45 °C.

      The router ships without a power adapter.

      It weighs 400 g.

      The case can be mounted on a wall.

      Firmware updates are signed.

      Idle power is 6 W.
  conflicts:
    - - Bridge mode
      - Bridge mode
    - - It operates between 0 and 40 °C
      - The operating temperature range is -10 to 45 °C
    - - The router ships with a power adapter
      - The router ships without a power adapter
  arguable: []
- files:
    2023/cantine.md: |
      # Règlement de la cantine

      Les repas sont servis à partir de midi. Un repas coûte 3,80 €. Les paniers-repas sont autorisés dans le réfectoire. Toute annulation doit être faite avant 9 h le jour même. Le personnel ne donne aucun médicament. Les menus sont affichés à l'entrée. La facture est mensuelle. Les allergies doivent être signalées. Les enfants se lavent les mains avant le repas.
    2025/cantine.md: |
      # Règlement de la cantine

      Les repas sont servis à partir de 12 h. Le prix du repas est fixé à 4,20 €. Les paniers-repas sont interdits dans le réfectoire. Toute annulation doit être faite avant 8 h le jour même. Le personnel n'administre pas de médicaments. Les menus sont affichés à l'entrée. La facture est envoyée chaque mois. Les allergies doivent être signalées. Les enfants se lavent les mains avant le repas.
  conflicts:
    - - Un repas coûte 3,80 €
      - Le prix du repas est fixé à 4,20 €
    - - Les paniers-repas sont autorisés dans le réfectoire
      - Les paniers-repas sont interdits dans le réfectoire
    - - Toute annulation doit être faite avant 9 h le jour même
      - Toute annulation doit être faite avant 8 h le jour même
  arguable: []
- files:
    2023/baggage.md: |
      # Baggage rules

      Every passenger may bring one cabin bag.

      Cabin bags may weigh up to 8 kg.

      Allowed in the hold:

      - skis
      - electric scooters
      - golf clubs

      Not allowed in the hold:

      - fireworks
      - camping gas

      Pushchairs are carried free.

      Report damage within seven days.

      Bag drop closes 45 minutes before departure.
    2025/baggage.md: |
      # Baggage rules

      Every passenger may bring one cabin bag.

      The weight limit for a cabin bag is ten kilograms.

      Allowed in the hold:

      - skis
      - golf clubs

      Not allowed in the hold:

      - fireworks
      - electric scooters
      - camping gas

      Pushchairs are carried at no cost.

      Report damage within one week.

      Report missing contents within three days.

      Bag drop closes 45 minutes before departure.
  conflicts:
    - - Cabin bags may weigh up to 8 kg
      - The weight limit for a cabin bag is ten kilograms
    - - electric scooters
      - electric scooters
  arguable: []
- files:
    2023/pension.md: |
      # Pension scheme booklet

      New employees are enrolled automatically.

      The employer contributes five per cent of salary.

      You contribute at least 3%.

      Bonuses do not count as pensionable pay.

      You can change funds online.

      Statements are sent annually.

      The normal retirement age is 66.

      The trustees must consult members on changes to charges.

      Transfers in are accepted.
    2025/pension.md: |
      # Pension scheme booklet

      New employees are not enrolled automatically and have to apply.

      We pay in 6% of your salary as your employer.

      You contribute a minimum of 3%.

      Bonuses are not pensionable pay.

      You can change funds online.

      Statements are sent once a year.

      The normal retirement age is 66.

      The trustees may consult members on changes to charges.

      Transfers in are accepted.
  conflicts:
    - - New employees are enrolled automatically
      - New employees are not enrolled automatically and have to apply
    - - The employer contributes five per cent of salary
      - We pay in 6% of your salary as your employer
    - - The trustees must consult members on changes to charges
      - The trustees may consult members on changes to charges
  arguable: []
- files:
    2023/quiz.md: |
      # Pub quiz rules

      Teams have up to six players. Wrong answers lose a point. The joker doubles the score for one round. There are eight rounds. Phones stay in pockets. Spelling does not matter if the meaning is clear. The host's decision is final. Entry is £2 per person. The raffle is drawn at 9 pm.
    2025/quiz.md: |
      # Pub quiz rules

      Teams have six or fewer players. No points are deducted for a wrong answer. Playing the joker triples your score in that round. There are eight rounds. Phones stay in pockets. Spelling is irrelevant if the meaning is clear. The host's decision is final. Entry is £2 per person. The kitchen takes orders until 8 pm.
  conflicts:
    - - Wrong answers lose a point
      - No points are deducted for a wrong answer
    - - The joker doubles the score for one round
      - Playing the joker triples your score in that round
  arguable: []
- files:
    2023/surgery.md: |
      # Preparing for day surgery

      Stop eating six hours before your operation.

      You may chew gum on the morning of surgery.

      Bring a list of your medicines.

      Remove nail varnish.

      For 24 hours afterwards, do not:

      - drive
      - drink alcohol
      - sign legal papers

      An adult must take you home.

      Call the ward if you have a fever.

      The ward is on the third floor.
    2025/surgery.md: |
      # Preparing for day surgery

      Have no food in the eight hours before the operation.

      Please do not chew gum on the morning of your surgery.

      Bring a list of your medicines.

      Remove nail varnish.

      For one day afterwards:

      - do not drive
      - avoid alcohol
      - do not sign legal papers

      An adult must take you home.

      Call the ward if you have a fever or cannot keep fluids down.

      The ward is on the third floor.
  conflicts:
    - - Stop eating six hours before your operation
      - Have no food in the eight hours before the operation
    - - You may chew gum on the morning of surgery
      - Please do not chew gum on the morning of your surgery
  arguable: []
- files:
    2023/coworking.md: |
      # Coworking price list

      All prices include VAT.

      | Membership | Monthly fee |
      |---|---|
      | Hot desk | €150 |
      | Fixed desk | €260 |
      | Studio | €700 |

      Printing is unlimited. Hot desk members have access at weekends. Coffee is free. Notice is one month. Guests sign in at the front desk.
    2025/coworking.md: |
      # Coworking price list

      All prices are inclusive of VAT.

      | Monthly fee | Membership |
      |---|---|
      | €700 | Studio |
      | €290 | Fixed desk |
      | €150 | Hot desk |
      | €45 | Mailbox |

      Members can print 200 pages a month. Hot desk members have no access at weekends. Coffee is free. Notice is one month. Guests sign in at the front desk.
  conflicts:
    - - Fixed desk
      - €290
    - - Printing is unlimited
      - Members can print 200 pages a month
    - - Hot desk members have access at weekends
      - Hot desk members have no access at weekends
  arguable: []
- files:
    2023/procurement.md: |
      # Purchasing rules

      Orders above £10,000 need three quotes.

      Staff may accept small gifts from suppliers.

      Orders must not be split to avoid a threshold.

      Every order needs a purchase number.

      Invoices are paid in 30 days.

      No supplier is paid without a signed contract.

      Conflicts of interest are declared in writing.

      The thresholds are summarised in Annex B.

      Contracts are kept for six years.
    2025/procurement.md: |
      # Purchasing rules

      Three quotes must be obtained for any order above £25,000.

      Staff must decline all gifts from suppliers, however small.

      Orders may not be divided to avoid a threshold.

      Every order needs a purchase number.

      Invoices are paid in 30 days.

      A supplier is paid only with a signed contract.

      Conflicts of interest are declared in writing.

      The thresholds are summarised in Annex D.

      Contracts are kept for six years.
  conflicts:
    - - Orders above £10,000 need three quotes
      - Three quotes must be obtained for any order above £25,000
    - - Staff may accept small gifts from suppliers
      - Staff must decline all gifts from suppliers, however small
  arguable: []
- files:
    2023/alquiler.md: |
      # Condiciones de alquiler de coches

      El conductor debe tener al menos 21 años. El kilometraje es ilimitado. Se puede sacar el vehículo del país. El depósito se devuelve lleno. La tarifa básica se ofrece con seguro de lunas. No está permitido fumar en el coche. La fianza es de 300 euros. Las multas corren a cargo del cliente.
    2025/alquiler.md: |
      # Condiciones de alquiler de coches

      El conductor debe tener 21 años como mínimo. El kilometraje está limitado a 300 km por día. El vehículo no puede salir del país bajo ningún concepto. El depósito se devuelve lleno. La tarifa básica se ofrece sin seguro de lunas. Queda prohibido fumar en el coche. La fianza es de 300 euros. Las multas corren a cargo del cliente. La silla infantil cuesta 8 euros al día.
  conflicts:
    - - El kilometraje es ilimitado
      - El kilometraje está limitado a 300 km por día
    - - Se puede sacar el vehículo del país
      - El vehículo no puede salir del país bajo ningún concepto
    - - La tarifa básica se ofrece con seguro de lunas
      - La tarifa básica se ofrece sin seguro de lunas
  arguable: []
