- files:
    2023/ebike.md: |
      # E-bike owner's manual

      ## Battery

      The battery can be charged while it is on the bike.

      A full charge takes four and a half hours.

      Store the battery at about half charge.

      Use only the supplied charger.

      ## Riding

      Assistance stops at 25 km/h.

      The rear rack is approved for child seats.

      Do not use a pressure washer.

      Check the brakes before every ride.

      The total load must not exceed 130 kg.
    2025/ebike.md: |
      # E-bike owner's manual

      ## Battery

      Always take the battery off the bike, as it cannot be charged in place.

      A full charge takes 4.5 hours.

      For storage, charge the battery to about three quarters.

      Use only the supplied charger.

      ## Riding

      Assistance stops at 25 km/h.

      The rear rack is not approved for child seats.

      Avoid using a pressure washer.

      Check the brakes before every ride.

      The total load is limited to 130 kg.

      The front basket carries 5 kg.
  conflicts:
    - - The battery can be charged while it is on the bike
      - Always take the battery off the bike, as it cannot be charged in place
    - - Store the battery at about half charge
      - For storage, charge the battery to about three quarters
    - - The rear rack is approved for child seats
      - The rear rack is not approved for child seats
  arguable: []
- files:
    2023/museum.md: |
      # Visiting the museum

      The museum is closed on Mondays.

      Children under 12 enter free.

      Flash photography is not permitted.

      Large bags go in the cloakroom.

      Guide dogs are welcome.

      Last entry is one hour before closing.

      Booking is essential for the planetarium.

      All floors have lifts.

      The shop stocks 300 titles.
    2025/museum.md: |
      # Visiting the museum

      We are open on Mondays too.

      Admission is free for children younger than sixteen.

      Flash photography is prohibited.

      Large bags go in the cloakroom.

      Guide dogs are welcome.

      Last entry is 60 minutes before closing.

      Booking is not necessary for the planetarium.

      All floors have lifts.

      The garden covers 2 hectares.
  conflicts:
    - - The museum is closed on Mondays
      - We are open on Mondays too
    - - Children under 12 enter free
      - Admission is free for children younger than sixteen
    - - Booking is essential for the planetarium
      - Booking is not necessary for the planetarium
  arguable: []
- files:
    2023/oncall.md: |
      # On-call handbook

      Shifts last one week.

      Acknowledge a page within a quarter of an hour.

      The engineer on call may:

      - restart services
      - change the database schema
      - roll back a release

      The engineer on call may not:

      - delete backups

      A review should follow every major incident.

      Nobody is on call two weeks running.

      Handover takes place on Mondays.

      Follow runbook RB-12 for failover.
    2025/oncall.md: |
      # On-call handbook

      Shifts last one week.

      Pages have to be acknowledged in 5 minutes or less.

      The engineer on call may:

      - restart services
      - roll back a release

      The engineer on call may not:

      - delete backups
      - change the database schema

      A review must follow every major incident.

      Nobody is on call for two consecutive weeks.

      Handover takes place on Mondays unless that is not a working day.

      Follow runbook RB-31 for failover.
  conflicts:
    - - Acknowledge a page within a quarter of an hour
      - Pages have to be acknowledged in 5 minutes or less
    - - change the database schema
      - change the database schema
    - - A review should follow every major incident
      - A review must follow every major incident
  arguable: []
- files:
    2023/giftcard.md: |
      # Gift card terms

      Gift cards expire two years after purchase. Cards can be spent in our shops but not online. Cards cannot be exchanged for cash. The largest balance is $500. Lost cards are not replaced. Check your balance at any till. No fees apply. The issuer is Pellory Stores Ltd. Its company number is 08841207.
    2025/giftcard.md: |
      # Gift card terms

      Gift cards have no expiry date. Cards can be spent both in our shops and online. Cards are not exchangeable for cash. The largest balance is 500 dollars. Lost cards are not replaced. Check your balance at any till. No fees apply*. The issuer is Pellory Stores Ltd. Its company number is 11593364.
  conflicts:
    - - Gift cards expire two years after purchase
      - Gift cards have no expiry date
    - - Cards can be spent in our shops but not online
      - Cards can be spent both in our shops and online
    - - Its company number is 08841207
      - Its company number is 11593364
  arguable: []
- files:
    2023/paint.md: |
      # Floor paint data sheet

      The finish is satin.

      One litre covers 10 to 12 square metres.

      The paint is suitable for outdoor use.

      Apply two coats.

      Do not apply below 10 °C.

      Stir well before use.

      Allow 16 hours before recoating.

      The surface is touch dry in 4 hours.

      Clean brushes with water.

      The product is not flammable.
    2025/paint.md: |
      # Floor paint data sheet

      The finish is satin.

      Expect coverage of 8–10 m² per litre.

      This paint is not intended for use outdoors.

      Apply 2 coats.

      Do not apply at temperatures under 10 °C.

      Stir well before use.

      | Stage | Time |
      |---|---|
      | Touch dry | 4 hours |
      | Recoating | 24 hours |

      Clean brushes with water.

      The product is non-flammable.
  conflicts:
    - - One litre covers 10 to 12 square metres
      - Expect coverage of 8–10 m² per litre
    - - The paint is suitable for outdoor use
      - This paint is not intended for use outdoors
    - - Allow 16 hours before recoating
      - Recoating
  arguable: []
- files:
    2023/coop.md: |
      # Food co-op bylaws

      Section 2.1. Membership is open to all residents. Bylaws are amended by a two-thirds vote. Employees of the co-op may not sit on the board. The board meets monthly. Shares are not transferable. Directors shall disclose any interest. The annual meeting is held in May. A share costs $100. The secretary keeps the register. Notice of meetings is sent 21 days ahead.
    2025/coop.md: |
      # Food co-op bylaws

      Section 3.1. Membership is open to all residents. An amendment to the bylaws takes three quarters of the votes cast. Co-op employees are eligible for seats on the board. The board meets every quarter. Shares cannot be transferred. Directors must disclose any interest. The annual meeting is held in May. A share costs $100. The secretary keeps the register. Notice of meetings is sent 21 days ahead.
  conflicts:
    - - Bylaws are amended by a two-thirds vote
      - An amendment to the bylaws takes three quarters of the votes cast
    - - Employees of the co-op may not sit on the board
      - Co-op employees are eligible for seats on the board
    - - The board meets monthly
      - The board meets every quarter
  arguable: []
- files:
    2023/uploads.md: |
      # Video upload help

      You can upload MP4 and MOV files.

      Videos can be no longer than 15 minutes.

      New uploads are public by default.

      Replacing a video keeps its comments.

      Captions are optional.

      Thumbnails must be under 2 MB.

      Processing continues if you close the tab.

      A title such as "Trip 2022" is fine.

      Drafts are saved automatically.
    2025/uploads.md: |
      # Video upload help

      You can upload MP4 and MOV files.

      The maximum length of a video is one hour.

      New uploads are private by default.

      When you replace a video, its comments are not kept.

      Captions are not required.

      Thumbnails must be under 2 MB.

      Banners must be under 6 MB.

      Processing continues if you close the tab.

      A title such as "Garden tour 4" is fine.

      Drafts are saved automatically.
  conflicts:
    - - Videos can be no longer than 15 minutes
      - The maximum length of a video is one hour
    - - New uploads are public by default
      - New uploads are private by default
    - - Replacing a video keeps its comments
      - When you replace a video, its comments are not kept
  arguable: []
- files:
    2023/kitchen.md: |
      # Kitchen hygiene procedure

      Wash hands for 20 seconds.

      Hold hot food at or above 63 °C.

      Cooked rice may be reheated once.

      Raw meat goes on the bottom shelf.

      Staff must not wear:

      - watches
      - false nails

      Fridge temperatures are logged twice a day.

      Blue plasters are kept in the office.

      Thawed food must not be refrozen.

      Use red boards for raw meat.
    2025/kitchen.md: |
      # Kitchen hygiene procedure

      Wash hands for 20 seconds.

      Hold hot food at 60 °C or hotter.

      Cooked rice must never be reheated.

      Raw meat goes on the bottom shelf.

      Staff must:

      - not wear watches
      - not wear false nails

      Log the fridge temperatures every four hours.

      Blue plasters are kept in the office.

      Thawed food may not be frozen again.

      Use red boards for raw meat.
  conflicts:
    - - Hold hot food at or above 63 °C
      - Hold hot food at 60 °C or hotter
    - - Cooked rice may be reheated once
      - Cooked rice must never be reheated
    - - Fridge temperatures are logged twice a day
      - Log the fridge temperatures every four hours
  arguable: []
- files:
    2023/dorm.md: |
      # Residence hall guide

      Overnight guests need not be registered.

      Quiet hours begin at 11 pm.

      | Appliance | Allowed in rooms |
      |---|---|
      | Desk fan | Yes |
      | Rice cooker | Yes |
      | Space heater | No |
      | Hair dryer | Yes |

      A replacement key costs $25.

      Laundry rooms are in the basement.

      Fire drills take place each term.

      Mail is held for ten days.

      Candles are banned.
    2025/dorm.md: |
      # Residence hall guide

      You must register every overnight guest at the desk.

      Quiet hours begin at 23:00.

      | Appliance | Allowed in rooms |
      |---|---|
      | Desk fan | ✓ |
      | Rice cooker | ✗ |
      | Space heater | ✗ |
      | Hair dryer | ✓ |

      If you lose your key, we charge forty dollars for a new one.

      Laundry rooms are in the basement.

      Fire drills take place each term.

      Mail is held for ten days.

      Candles are banned.
  conflicts:
    - - Overnight guests need not be registered
      - You must register every overnight guest at the desk
    - - Rice cooker
      - Rice cooker
    - - A replacement key costs $25
      - If you lose your key, we charge forty dollars for a new one
  arguable: []
- files:
    2023/verein.md: |
      # Satzung des Rudervereins

      Der Verein hat seinen Sitz in Altenbrück.

      Der Jahresbeitrag beträgt 120 Euro.

      Jugendliche sind in der Versammlung nicht stimmberechtigt.

      Der Vorstand besteht aus mindestens fünf Personen.

      Der Vorstand arbeitet unentgeltlich.

      Der Austritt muss schriftlich erfolgen.

      Das Geschäftsjahr ist das Kalenderjahr.

      Näheres regelt § 9 Abs. 2.

      Zwei Mitglieder prüfen die Kasse.
    2025/verein.md: |
      # Satzung des Rudervereins

      Der Verein hat seinen Sitz in Altenbrück.

      Mitglieder zahlen jährlich einen Beitrag von 150 Euro.

      Jugendliche sind in der Versammlung ebenfalls stimmberechtigt.

      Der Vorstand besteht aus höchstens fünf Personen.

      Der Vorstand arbeitet ohne Vergütung.

      Der Austritt ist schriftlich zu erklären.

      Das Geschäftsjahr ist das Kalenderjahr.

      Näheres regelt § 11 Abs. 3.

      Zwei Mitglieder prüfen die Kasse.
  conflicts:
    - - Der Jahresbeitrag beträgt 120 Euro
      - Mitglieder zahlen jährlich einen Beitrag von 150 Euro
    - - Jugendliche sind in der Versammlung nicht stimmberechtigt
      - Jugendliche sind in der Versammlung ebenfalls stimmberechtigt
    - - Der Vorstand besteht aus mindestens fünf Personen
      - Der Vorstand besteht aus höchstens fünf Personen
  arguable: []
- files:
    2023/courier.md: |
      # Parcel service guide

      Parcels may weigh up to 30 kg.

      We make three delivery attempts.

      A signature is needed for every delivery.

      We deliver on Saturdays at no extra cost.

      Tracking is included.

      We do not carry live animals.

      Depots hold parcels for a week.

      Labels must be printed.

      Claims need proof of value.
    2025/courier.md: |
      # Parcel service guide

      Parcels may weigh no more than 30 kg.

      The driver tries to deliver twice.

      Parcels are delivered without a signature.

      We do not deliver on Saturdays.

      Tracking is included.

      We refuse live animals.

      Depots hold parcels for 7 days.

      Labels must be printed.

      Lockers hold parcels for 3 days.

      Claims need proof of value.
  conflicts:
    - - We make three delivery attempts
      - The driver tries to deliver twice
    - - A signature is needed for every delivery
      - Parcels are delivered without a signature
    - - We deliver on Saturdays at no extra cost
      - We do not deliver on Saturdays
  arguable: []
- files:
    2023/thermostat.md: |
      # Thermostat installation

      Turn off the mains first. A neutral wire is not required. Mount the unit 1.5 m above the floor. To reset, hold the dial for ten seconds. The Calora 2 works with combi boilers. It is not compatible with electric underfloor heating. Frost protection stays on in holiday mode. The display dims at night. Keep the unit out of direct sun. Wiring is shown in diagram 2.
    2025/thermostat.md: |
      # Thermostat installation

      Turn off the mains first. The thermostat needs a neutral wire to work. Mount the unit 150 cm above the floor. Press and hold the dial for 5 seconds to reset. The Calora 2S works with combi boilers. It is incompatible with electric underfloor heating. Frost protection is switched off in holiday mode. The display dims at night. Keep the unit out of direct sun. Wiring is shown in diagram 2.
  conflicts:
    - - A neutral wire is not required
      - The thermostat needs a neutral wire to work
    - - To reset, hold the dial for ten seconds
      - Press and hold the dial for 5 seconds to reset
    - - Frost protection stays on in holiday mode
      - Frost protection is switched off in holiday mode
  arguable: []
- files:
    2023/journal.md: |
      # Author guidelines

      Articles should not exceed 8,000 words. We consider manuscripts already posted as preprints. Abstracts are limited to 250 words. Authors are encouraged to share their data. Two referees read each paper. There is no submission fee. Figures need a resolution of 300 dpi. Papers must not be under review elsewhere. Proofs are sent by email.
    2025/journal.md: |
      # Author guidelines

      Keep articles to 6,500 words or fewer. Manuscripts that have appeared as preprints will not be considered. Abstracts are at most 250 words. Authors are required to share their data. Two referees read each paper. There is no submission fee. Figures need a resolution of 300 dpi. Book reviews should not exceed 1,200 words. Papers cannot be under review elsewhere. Proofs are sent by email.
  conflicts:
    - - Articles should not exceed 8,000 words
      - Keep articles to 6,500 words or fewer
    - - We consider manuscripts already posted as preprints
      - Manuscripts that have appeared as preprints will not be considered
    - - Authors are encouraged to share their data
      - Authors are required to share their data
  arguable: []
- files:
    2023/allotment.md: |
      # Allotment tenancy rules

      At least half of the plot must be cultivated.

      Tenants are permitted to:

      - keep hens
      - light bonfires

      Rent is due in October.

      Sheds may be no taller than 2 m.

      Paths must be kept clear.

      Produce may not be sold.

      Water is turned off in winter.

      Plots cannot be sublet.

      The gate code changes yearly.
    2025/allotment.md: |
      # Allotment tenancy rules

      Tenants must keep at least three quarters of the plot under cultivation.

      Tenants are not permitted to:

      - keep hens
      - light bonfires

      Rent is due in October.

      Sheds must not exceed two metres in height.

      Paths must be kept clear.

      Produce is not for sale.

      Water is turned off in winter.

      Plots cannot be sublet.

      The gate code changes every 12 months.
  conflicts:
    - - At least half of the plot must be cultivated
      - Tenants must keep at least three quarters of the plot under cultivation
    - - keep hens
      - keep hens
    - - light bonfires
      - light bonfires
  arguable: []
