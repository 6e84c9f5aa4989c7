- files:
    2023/remote.md: |
      # Remote work guide

      ## Eligibility

      Employees on probation are not eligible for remote work.

      Your manager records the arrangement in the staff system.

      You may work from abroad only if Legal has agreed.

      ## Equipment

      The company pays for your home internet connection.

      We supply a laptop and one monitor.

      Personal printers must not be used for client papers.

      ## Hours

      Core hours run from 10:00 to 15:00.

      Teams meet in person every two weeks.

      Overtime needs prior approval.
    2025/remote.md: |
      # Remote work guide

      ## Eligibility

      Remote work is open to all employees, including those still on probation.

      Your manager records the arrangement in the staff system.

      Unless Legal has agreed, you may not work from abroad.

      ## Equipment

      Home broadband is your own expense and the company does not pay for it.

      We supply a laptop and one monitor.

      Personal printers are off limits for client papers.

      ## Hours

      Everyone should be reachable during core hours, 10:00 to 16:00.

      Teams meet in person fortnightly.

      Overtime needs prior approval.

      New starters meet their mentor every week.
  conflicts:
    - - Employees on probation are not eligible for remote work
      - Remote work is open to all employees, including those still on probation
    - - The company pays for your home internet connection
      - Home broadband is your own expense and the company does not pay for it
    - - Core hours run from 10:00 to 15:00
      - Everyone should be reachable during core hours, 10:00 to 16:00
  arguable: []
- files:
    2023/dishwasher.md: |
      # Dishwasher guide

      | Programme | Temperature | Duration |
      |---|---|---|
      | Eco | 50 °C | 180 min |
      | Intensive | 70 °C | 130 min |
      | Glass | 40 °C | 75 min |

      Rinse plates before loading them. Load knives with the points down. Wooden boards are not suitable for the machine. The child lock is active when the appliance leaves the factory. Clean the filter every week. Use only dishwasher salt. The inlet hose is 1.5 m long.
    2025/dishwasher.md: |
      # Dishwasher guide

      | Programme | Temperature | Duration |
      |---|---|---|
      | Eco | 50 °C | 3 h |
      | Glass | 40 °C | 75 min |
      | Hygiene | 75 °C | 150 min |
      | Intensive | 65 °C | 130 min |

      There is no need to rinse plates before you load them. Load knives with the points down. Wooden boards are unsuitable for the machine. The child lock is inactive when the appliance leaves the factory. Clean the filter every week. Use only dishwasher salt, not table salt. The inlet hose is 1.5 m long.
  conflicts:
    - - Intensive
      - Intensive
    - - Rinse plates before loading them
      - There is no need to rinse plates before you load them
    - - The child lock is active when the appliance leaves the factory
      - The child lock is inactive when the appliance leaves the factory
  arguable: []
- files:
    2023/marathon.md: |
      # Riverside marathon rules

      Runners must be 18 on race day.

      Entries may be transferred to another runner until 1 March.

      The course closes six hours after the start.

      Water stations stand every 5 km.

      The following are allowed on the course:

      - hydration vests
      - bone-conduction headphones
      - sports watches

      The following are banned from the course:

      - pushchairs
      - dogs

      Bibs shall be worn on the front.

      Finishers receive a medal.

      Bag drop is in hall 2.
    2025/marathon.md: |
      # Riverside marathon rules

      Runners must be 18 on race day.

      Your entry is personal and cannot be passed to another runner.

      Runners have six and a half hours from the start to finish the course.

      Water stations stand every five kilometres.

      The following are allowed on the course:

      - hydration vests
      - sports watches

      The following are banned from the course:

      - pushchairs
      - dogs
      - bone-conduction headphones

      Bibs must be worn on the front.

      Finishers receive a medal.

      The pasta party seats 400.
  conflicts:
    - - Entries may be transferred to another runner until 1 March
      - Your entry is personal and cannot be passed to another runner
    - - The course closes six hours after the start
      - Runners have six and a half hours from the start to finish the course
    - - bone-conduction headphones
      - bone-conduction headphones
  arguable: []
- files:
    2023/webhooks.md: |
      # Webhooks

      Events are sent as POST requests.

      Failed deliveries are retried up to five times.

      Events are guaranteed to arrive in order.

      Your endpoint must answer within 10 seconds.

      Redirects are not followed.

      Each request carries a signature header.

      Clients SHOULD verify the signature.

      Payloads are at most 256 KB.

      For example, an endpoint might be named orders-hook.

      Secrets can be rotated in the dashboard.
    2025/webhooks.md: |
      # Webhooks

      Events are sent as POST requests.

      If a delivery fails, we make as many as eight further attempts.

      We make no guarantee about the order in which events arrive.

      Your endpoint has to respond in no more than 10 s.

      Redirects are never followed.

      Each request carries a signature header.

      Clients MUST verify the signature.

      Payloads are at most 256 KB.

      For example, an endpoint might be named billing-hook.

      Secrets can be rotated in the dashboard.
  conflicts:
    - - Failed deliveries are retried up to five times
      - If a delivery fails, we make as many as eight further attempts
    - - Events are guaranteed to arrive in order
      - We make no guarantee about the order in which events arrive
    - - Clients SHOULD verify the signature
      - Clients MUST verify the signature
  arguable: []
- files:
    2023/garantia.md: |
      # Termos de garantia

      A garantia é válida por doze meses.

      A bateria está incluída na garantia.

      O reparo é concluído em até 30 dias.

      É necessário apresentar a nota fiscal.

      Danos por queda não são cobertos.

      O frete de envio é gratuito.

      As peças trocadas são originais.

      O atendimento funciona de segunda a sexta.

      Guarde a embalagem original.
    2025/garantia.md: |
      # Termos de garantia

      A garantia é válida por um ano.

      A bateria fica excluída da garantia.

      A assistência tem 20 dias para concluir o reparo.

      É preciso apresentar a nota fiscal.

      Danos por queda ficam sem cobertura.

      O frete de envio é cobrado do cliente.

      As peças trocadas são originais.

      O atendimento funciona de segunda a sexta.

      Guarde a embalagem original.
  conflicts:
    - - A bateria está incluída na garantia
      - A bateria fica excluída da garantia
    - - O reparo é concluído em até 30 dias
      - A assistência tem 20 dias para concluir o reparo
    - - O frete de envio é gratuito
      - O frete de envio é cobrado do cliente
  arguable: []
- files:
    2023/eyedrops.md: |
      # Clarivex eye drops

      Wash your hands before use.

      Put one drop in each eye twice a day.

      You can keep soft contact lenses in while using the drops.

      Throw the bottle away four weeks after opening.

      Do not use the drops if:

      - the seal is broken
      - the liquid is cloudy

      Brief stinging is common.

      The bottle holds 10 ml.

      Do not freeze.

      This leaflet was revised in June 2023.
    2025/eyedrops.md: |
      # Clarivex eye drops

      Wash your hands before use.

      The usual dose is one drop per eye, three times daily.

      Do not wear soft contact lenses while you use the drops.

      Throw the bottle away 28 days after opening.

      When to avoid the drops:

      - Do not use them if the seal is broken
      - Do not use them if the liquid is cloudy

      Brief stinging is common.

      The bottle holds 10 ml.

      Do not freeze.

      This leaflet was revised in April 2025.
  conflicts:
    - - Put one drop in each eye twice a day
      - The usual dose is one drop per eye, three times daily
    - - You can keep soft contact lenses in while using the drops
      - Do not wear soft contact lenses while you use the drops
  arguable: []
- files:
    2023/condo.md: |
      # Alder Court condominium rules

      Owners pay dues monthly.

      Short-term rentals are permitted if the board is told.

      Moves may take place between 9 am and 5 pm.

      Satellite dishes may not be fixed to the facade.

      Each unit has one parking space.

      The management office is at 14 Tansy Lane.

      Hallways must be kept free of furniture.

      The roof terrace closes at 10 pm.

      Guests must be accompanied in the gym.
    2025/condo.md: |
      # Alder Court condominium rules

      Owners pay dues monthly.

      The association forbids short-term rentals, whether or not the board is told.

      Moving hours are 8 am to 6 pm.

      Satellite dishes must not be attached to the facade.

      Each unit has one parking space.

      Each unit has two bicycle hooks.

      The management office is at 220 Corbel Street.

      Hallways must be kept clear of furniture.

      The roof terrace closes at 10 pm.

      Guests must be accompanied in the gym.
  conflicts:
    - - Short-term rentals are permitted if the board is told
      - The association forbids short-term rentals, whether or not the board is told
    - - Moves may take place between 9 am and 5 pm
      - Moving hours are 8 am to 6 pm
    - - The management office is at 14 Tansy Lane
      - The management office is at 220 Corbel Street
  arguable: []
- files:
    2023/mobile.md: |
      # Mobile tariff

      The contract runs for 24 months.

      The Plus plan comes with 20 GB of data.

      The Mini plan comes with 5 GB of data.

      Tethering is blocked on all plans.

      Calls to voicemail are free.

      Unused data expires at the end of the month.

      A replacement SIM costs £5.

      Bills are issued on the 3rd.

      Premium numbers are barred by default.

      You can keep your number when you leave.
    2025/mobile.md: |
      # Mobile tariff

      The contract runs for two years.

      Data by plan:

      - Mini: 5 GB
      - Plus: 35 GB

      Tethering works on all plans.

      Calls to voicemail are not charged.

      Data you do not use never expires.

      A replacement SIM costs £5.

      Bills are issued on the 3rd.

      Premium numbers are barred by default.

      You can keep your number when you leave.
  conflicts:
    - - The Plus plan comes with 20 GB of data
      - "Plus: 35 GB"
    - - Tethering is blocked on all plans
      - Tethering works on all plans
    - - Unused data expires at the end of the month
      - Data you do not use never expires
  arguable: []
- files:
    2023/exams.md: |
      # Examination regulations

      3.1 Candidates must bring photo identification.

      3.2 Latecomers are admitted during the first half hour.

      3.3 Phones must be switched off.

      The pass mark is 40%.

      Answers are written in ink.

      Scripts are marked anonymously.

      A failed paper may be retaken twice.

      A breach of rule 3.3 is reported to the dean.

      Results appear on the student portal.

      Appeals must be in writing.
    2025/exams.md: |
      # Examination regulations

      4.1 Candidates must bring photo identification.

      4.2 Latecomers are not admitted, even during the first half hour.

      4.3 Phones must be powered down.

      To pass, a candidate needs 50 per cent.

      Answers are written in ink.

      Scripts are marked anonymously.

      There is no limit on how often a failed paper may be retaken.

      A breach of rule 4.3 is reported to the dean.

      Results appear on the student portal.

      Appeals must be in writing.
  conflicts:
    - - 3.2 Latecomers are admitted during the first half hour
      - 4.2 Latecomers are not admitted, even during the first half hour
    - - The pass mark is 40%
      - To pass, a candidate needs 50 per cent
    - - A failed paper may be retaken twice
      - There is no limit on how often a failed paper may be retaken
  arguable: []
- files:
    2023/compressor.md: |
      # Air compressor manual

      ## Operation

      Open the drain valve before you switch off the motor.

      The maximum pressure is 8 bar.

      An extension lead can be used if it is fully unwound.

      Wear ear protection.

      ## Service

      Change the oil every 500 operating hours.

      Replace the air filter every 200 hours.

      The safety valve is not adjustable.

      The tank holds 50 litres.

      Keep the vents clear.
    2025/compressor.md: |
      # Air compressor manual

      ## Operation

      Open the drain valve after you switch off the motor.

      The maximum pressure is 800 kPa.

      Never power the compressor through an extension lead.

      Wear ear protection.

      ## Service

      An oil change is due after each 300 hours of operation.

      Replace the air filter every 200 hours.

      Check belt tension every 100 hours.

      The safety valve cannot be adjusted.

      The tank holds 50 litres.

      Keep the vents clear.
  conflicts:
    - - Open the drain valve before you switch off the motor
      - Open the drain valve after you switch off the motor
    - - An extension lead can be used if it is fully unwound
      - Never power the compressor through an extension lead
    - - Change the oil every 500 operating hours
      - An oil change is due after each 300 hours of operation
  arguable: []
- files:
    2023/pet-insurance.md: |
      # Pet insurance summary

      | Benefit | Covered |
      |---|---|
      | Accidents | Yes |
      | Dental illness | No |
      | Hereditary conditions | Yes |
      | Grooming | No |

      Pets must be under eight years old to join the Meadow plan. Claims are paid to you or your vet. Vaccinations must be kept up to date. We will not pay for pre-existing illness. The cooling-off period is 14 days. The policy renews every year.
    2025/pet-insurance.md: |
      # Pet insurance summary

      | Benefit | Covered | Waiting period in days |
      |---|---|---|
      | Accidents | Yes | 2 |
      | Dental illness | Yes | 90 |
      | Hereditary conditions | Yes | 30 |
      | Grooming | No | n/a |

      Pets must be over eight years old to join the Meadow plan. Claims are paid to you or your vet. Vaccinations must be kept up to date. We do not cover pre-existing illness. The cooling-off period is two weeks. The policy renews every year.
  conflicts:
    - - Dental illness
      - Dental illness
    - - Pets must be under eight years old to join the Meadow plan
      - Pets must be over eight years old to join the Meadow plan
  arguable: []
- files:
    2023/nursery.md: |
      # Nursery parent handbook

      We open at 7:30 am. Nappies are provided by the nursery. Children must stay home for 24 hours after vomiting. Our kitchen does not use nuts. Label all clothing. Children go outside daily. Fees are payable for bank holidays. Only named adults may collect a child. There is one adult for every three babies. Toys from home stay in the cloakroom.
    2025/nursery.md: |
      # Nursery parent handbook

      We open at 7:30 am. The nursery does not supply nappies, so please pack enough for the day. After vomiting, keep your child at home for two full days. Our kitchen is nut-free. Label all clothing. Children go outside daily, even when it is not sunny. Fees are not payable for bank holidays on which we close. Only named adults may collect a child. There is one adult for every 3 babies. Toys from home stay in the cloakroom.
  conflicts:
    - - Nappies are provided by the nursery
      - The nursery does not supply nappies, so please pack enough for the day
    - - Children must stay home for 24 hours after vomiting
      - After vomiting, keep your child at home for two full days
    - - Fees are payable for bank holidays
      - Fees are not payable for bank holidays on which we close
  arguable: []
- files:
    2023/parking.md: |
      # Car park terms

      The height limit is 2.1 m.

      The first thirty minutes are free.

      Pay stations accept coins and cards.

      A lost ticket costs the full day rate.

      Drivers may not:

      - wash vehicles on site
      - sleep in vehicles

      Charging bays are on level 2.

      We are not liable for theft.

      Motorcycles park by the ramp.
    2025/parking.md: |
      # Car park terms

      The height limit is 210 cm.

      You pay nothing for the first 15 minutes.

      Pay stations take cards but no longer accept coins.

      A lost ticket costs the full day rate.

      Drivers are asked to note:

      - Vehicles may not be washed on site
      - Sleeping in vehicles is not allowed

      Charging bays are on level 2.

      We are not liable for theft.

      Motorcycles park by the ramp.
  conflicts:
    - - The first thirty minutes are free
      - You pay nothing for the first 15 minutes
    - - Pay stations accept coins and cards
      - Pay stations take cards but no longer accept coins
  arguable: []
- files:
    2023/reisekosten.md: |
      # Reisekostenrichtlinie

      § 3 Dienstreisen sind vorab zu genehmigen. Bahnfahrten erster Klasse werden erstattet. Belege sollen im Original eingereicht werden. Die Abrechnung erfolgt innerhalb von sechs Wochen. Ein Hotel darf höchstens 110 Euro kosten. Bußgelder trägt der Reisende selbst. Die Genehmigung nach § 3 erteilt die Abteilungsleitung. Mietwagen werden zentral gebucht. Die Kilometerpauschale beträgt 0,30 Euro.
    2025/reisekosten.md: |
      # Reisekostenrichtlinie

      § 4 Dienstreisen sind vorab zu genehmigen. Für Bahnfahrten in der ersten Klasse gibt es keine Erstattung. Belege müssen im Original eingereicht werden. Spätestens nach vier Wochen ist die Reise abzurechnen. Ein Hotel darf nicht mehr als 110 Euro kosten. Bußgelder trägt der Reisende selbst. Die Genehmigung nach § 4 erteilt die Abteilungsleitung. Mietwagen werden zentral gebucht. Die Kilometerpauschale beträgt 0,30 Euro.
  conflicts:
    - - Bahnfahrten erster Klasse werden erstattet
      - Für Bahnfahrten in der ersten Klasse gibt es keine Erstattung
    - - Belege sollen im Original eingereicht werden
      - Belege müssen im Original eingereicht werden
    - - Die Abrechnung erfolgt innerhalb von sechs Wochen
      - Spätestens nach vier Wochen ist die Reise abzurechnen
  arguable: []
