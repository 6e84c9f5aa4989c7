- files:
    2023/leave.md: |
      # Leave policy

      This edition was issued in March 2023. The leave year starts on 1 April. Unused days can be carried into the next leave year. Requests go to your line manager. Full-time staff receive twenty-five days of paid holiday. You may take no more than ten days in a row. Agency workers do not have access to the leave portal. Public holidays are paid.
    2025/leave.md: |
      # Leave policy

      This edition was issued in January 2025. The leave year starts on 1 April. Days you have not taken do not roll over to the following leave year. Requests go to your line manager. The paid holiday allowance for full-time staff is 28 days. You may take at most 10 days in a row. Agency workers lack access to the leave portal. Public holidays are paid. Foster carers receive five days of training leave.
  conflicts:
    - - Unused days can be carried into the next leave year
      - Days you have not taken do not roll over to the following leave year
    - - Full-time staff receive twenty-five days of paid holiday
      - The paid holiday allowance for full-time staff is 28 days
  arguable: []
- files:
    2023/pool.md: |
      # Pool rules

      Children under eight must swim with an adult.

      You may:

      - use kickboards
      - wear fins in the lanes
      - bring water in a plastic bottle

      You must not:

      - run on the deck
      - dive at the shallow end

      Glass is not allowed in the changing rooms.

      Lockers are free to use.

      The main pool is 25 m long.

      Swimmers shall shower first.
    2025/pool.md: |
      # Pool rules

      Children under eight must swim with an adult.

      You may:

      - use kickboards
      - bring water in a plastic bottle

      You must not:

      - run on the deck
      - wear fins in the lanes
      - dive at the shallow end

      Glass is prohibited in the changing rooms.

      Lockers are charged at £1 per visit.

      The main pool is twenty-five metres long.

      Swimmers must shower first.
  conflicts:
    - - wear fins in the lanes
      - wear fins in the lanes
    - - Lockers are free to use
      - Lockers are charged at £1 per visit
  arguable: []
- files:
    2023/kettle.md: |
      # Brenvik kettle manual

      The Brenvik K2 holds 1.5 litres.

      Place the base on a dry surface.

      Descale the kettle monthly in hard water areas.

      The limescale filter is dishwasher safe.

      Never:

      - immerse the base
      - open the lid during boiling

      The warranty lasts two years.

      The cord is 75 cm long.

      A blue lamp shows that the water is heating.
    2025/kettle.md: |
      # Brenvik kettle manual

      The Brenvik K2 Classic holds 1500 ml.

      Place the base on a dry surface.

      Descale the kettle once a week in hard water areas.

      The limescale filter is not dishwasher safe and needs rinsing by hand.

      Safety rules:

      - Do not immerse the base
      - Do not open the lid during boiling

      The warranty lasts two years.

      The cord is 75 cm long.

      A blue lamp shows that the water is heating.
  conflicts:
    - - Descale the kettle monthly in hard water areas
      - Descale the kettle once a week in hard water areas
    - - The limescale filter is dishwasher safe
      - The limescale filter is not dishwasher safe and needs rinsing by hand
  arguable: []
- files:
    2023/plans.md: |
      # Quillstack plans

      Prices are in US dollars.

      | Feature | Included in Team |
      |---|---|
      | Audit log | Yes |
      | Shared folders | Yes |
      | Phone support | No |
      | Custom domain | Yes |

      A Team workspace can hold up to 50 projects. Invoices are sent by email. You can cancel at any time. Trials last 14 days. Exports are in CSV format.
    2025/plans.md: |
      # Quillstack plans

      Prices are in US dollars.

      | Feature | Included in Team | Included in Campus |
      |---|---|---|
      | Audit log | No | Yes |
      | Shared folders | Yes | No |
      | Phone support | No | Yes |
      | Custom domain | Yes | Yes |

      Team workspaces hold an unlimited number of projects. Invoices are sent by email. You may cancel at any time. Trials last 14 days. Exports are in CSV format.
  conflicts:
    - - Audit log
      - Audit log
    - - A Team workspace can hold up to 50 projects
      - Team workspaces hold an unlimited number of projects
  arguable: []
- files:
    2023/bylaws.md: |
      # Bylaws of the Harrowmere Garden Society

      Art. 4 The society has seven trustees.

      A quorum is one third of the members.

      Members may vote by proxy at general meetings.

      Trustees elected under Art. 4 serve for three years.

      The treasurer shall keep the accounts.

      Trustees are unpaid.

      The financial year ends on 31 December.

      Minutes must be posted on the notice board.

      Each member has one vote.
    2025/bylaws.md: |
      # Bylaws of the Harrowmere Garden Society

      Art. 5 The society has seven trustees.

      Half of the members make a quorum.

      Members are not entitled to vote by proxy at any general meeting.

      Trustees elected under Art. 5 serve for three years.

      The treasurer must keep the accounts.

      Trustees are unpaid.

      The financial year ends on 31 December.

      Minutes may be posted on the notice board.

      Each member has one vote.
  conflicts:
    - - A quorum is one third of the members
      - Half of the members make a quorum
    - - Members may vote by proxy at general meetings
      - Members are not entitled to vote by proxy at any general meeting
    - - Minutes must be posted on the notice board
      - Minutes may be posted on the notice board
  arguable: []
- files:
    2023/api.md: |
      # Tessel API reference

      This page describes release 3.8.

      All responses are JSON.

      Compression is enabled by default.

      | Parameter | Required | Default |
      |---|---|---|
      | region | Optional | none |
      | page_size | Optional | 50 |
      | sort_order | Optional | asc |

      Tokens expire after 60 minutes.

      Deleted records cannot be restored.

      Timestamps use UTC.
    2025/api.md: |
      # Tessel API reference

      This page describes release 4.1.

      All responses are JSON.

      Compression is off unless you turn it on.

      | Parameter | Required | Default |
      |---|---|---|
      | region | Required | none |
      | sort_order | Optional | asc |
      | page_size | Optional | 50 |
      | batch_size | Optional | 200 |

      Tokens expire after one hour.

      Deleted records cannot be restored.

      Timestamps use UTC.
  conflicts:
    - - Compression is enabled by default
      - Compression is off unless you turn it on
    - - region
      - region
  arguable: []
- files:
    2023/leaflet.md: |
      # Dolvarin patient leaflet

      Dolvarin relieves mild joint pain.

      Take each tablet with food.

      Do not take more than six tablets in 24 hours.

      Each tablet contains 500 mg of the active substance.

      Use in pregnancy only if your doctor tells you to.

      Store below 25 °C.

      Keep out of reach of children.

      Swallow the tablets whole.

      Nausea is a common side effect.
    2025/leaflet.md: |
      # Dolvarin patient leaflet

      Dolvarin relieves mild joint pain.

      Take each tablet without food.

      The daily maximum is four tablets.

      Each tablet contains 0.5 g of the active substance.

      Do not use in pregnancy unless your doctor tells you to.

      Store below 25 °C.

      Keep out of reach of children.

      Swallow the tablets whole, even if you do not like the taste.

      Nausea is a common side effect.
  conflicts:
    - - Take each tablet with food
      - Take each tablet without food
    - - Do not take more than six tablets in 24 hours
      - The daily maximum is four tablets
  arguable: []
- files:
    2023/hausordnung.md: |
      # Hausordnung

      Stand: Mai 2023 Die Nachtruhe beginnt um 22 Uhr. Das Grillen auf dem Balkon ist erlaubt. Das Treppenhaus wird wöchentlich gereinigt. Rauchen im Aufzug ist nicht gestattet. Fahrräder gehören in den Keller. Besucher dürfen höchstens zwei Wochen bleiben. Die Haustür bleibt nachts geschlossen. Altpapier wird dienstags abgeholt.
    2025/hausordnung.md: |
      # Hausordnung

      Stand: Februar 2025 Die Nachtruhe beginnt um 22 Uhr. Das Grillen auf dem Balkon ist aus Brandschutzgründen untersagt. Das Treppenhaus wird einmal im Monat gereinigt. Rauchen im Aufzug ist verboten. Fahrräder gehören in den Keller. Besucher dürfen nicht länger als 14 Tage bleiben. Die Haustür bleibt nachts geschlossen. Altpapier wird dienstags abgeholt.
  conflicts:
    - - Das Grillen auf dem Balkon ist erlaubt
      - Das Grillen auf dem Balkon ist aus Brandschutzgründen untersagt
    - - Das Treppenhaus wird wöchentlich gereinigt
      - Das Treppenhaus wird einmal im Monat gereinigt
  arguable: []
- files:
    2023/travel-cover.md: |
      # Travel cover

      The policy covers trips of up to 31 days.

      Winter sports are included in standard cover.

      The excess is £75 for baggage claims.

      The excess is £100 for medical claims.

      Report theft to the police within 48 hours.

      We do not cover unattended cash.

      Keep all receipts.

      The helpline is open around the clock.

      Cover starts when you leave home.
    2025/travel-cover.md: |
      # Travel cover

      The policy covers trips of up to 31 days.

      Standard cover excludes skiing and other winter sports.

      | Claim | Excess |
      |---|---|
      | Medical | £100 |
      | Baggage | £120 |

      Report theft to the police within two days.

      We exclude unattended cash.

      Keep all receipts.

      The helpline is open around the clock.

      Cover starts when you leave home.
  conflicts:
    - - Winter sports are included in standard cover
      - Standard cover excludes skiing and other winter sports
    - - The excess is £75 for baggage claims
      - Baggage
  arguable: []
- files:
    2023/cards.md: |
      # Lantern Market rules

      The game is for two to five players.

      Deal seven cards to each player.

      R-12 The youngest player goes first.

      You cannot trade during the final round.

      For example, the red player pays two coins for a lantern.

      Play passes to the left.

      A tie is settled as in rule R-20.

      Each lantern scores three points.

      Discards stay face up.
    2025/cards.md: |
      # Lantern Market rules

      The game is for two to five players.

      Everyone starts with a hand of six cards.

      R-14 The youngest player goes first.

      You may trade with any opponent during the final round.

      For example, the green player pays two coins for a lantern.

      Play passes to the left.

      A tie is settled as in rule R-22.

      Each lantern scores three points.

      Discards stay face up.
  conflicts:
    - - Deal seven cards to each player
      - Everyone starts with a hand of six cards
    - - You cannot trade during the final round
      - You may trade with any opponent during the final round
  arguable: []
- files:
    2023/forklift.md: |
      # Forklift safety procedure

      Only trained drivers may operate a forklift. Inspect the brakes before each shift. Seat belts are optional inside the warehouse. The yard speed limit is 10 km/h.

      Drivers must not:

      - carry passengers
      - leave the key in a parked truck

      Sound the horn at blind corners. Charge batteries in bay 3. Report all collisions.
    2025/forklift.md: |
      # Forklift safety procedure

      Only trained drivers may operate a forklift. Inspect the brakes after each shift. Seat belts are mandatory inside the warehouse. The yard speed limit is ten kilometres per hour.

      Drivers must:

      - never carry passengers
      - never leave the key in a parked truck

      Sound the horn at blind corners. Charge batteries in bay 3. Report all collisions.
  conflicts:
    - - Inspect the brakes before each shift
      - Inspect the brakes after each shift
    - - Seat belts are optional inside the warehouse
      - Seat belts are mandatory inside the warehouse
  arguable: []
- files:
    2023/returns.md: |
      # Returns help

      Sale items are refundable.

      Refunds go to the original card.

      Call our returns desk on 01632 960 114.

      You have thirty days to return an order.

      Gift wrapping costs £3.

      Keep the original packaging.

      Exchanges are free.

      Earrings cannot be returned.

      © 2023 Fennick Outfitters
    2025/returns.md: |
      # Returns help

      We cannot give refunds on items bought in a sale.

      Refunds go to the original card.

      Call our returns desk on 01632 960 872.

      You have 30 days to return an order.

      Engraving takes 5 working days.

      Keep the original packaging.

      Exchanges are free, whether or not you have an account.

      Earrings cannot be returned.

      © 2025 Fennick Outfitters
  conflicts:
    - - Sale items are refundable
      - We cannot give refunds on items bought in a sale
    - - Call our returns desk on 01632 960 114
      - Call our returns desk on 01632 960 872
  arguable: []
- files:
    2023/sensor.md: |
      # Orvane humidity sensor

      The sensor uses an I2C bus.

      | Property | Value |
      |---|---|
      | Supply voltage | 2.7 to 5.5 V |
      | Response time | 8 s |
      | Mass | 2 g |

      The housing is waterproof.

      No calibration is needed.

      Pin 1 is ground.

      See figure 3 for the footprint.

      Reels hold 2,500 parts.
    2025/sensor.md: |
      # Orvane humidity sensor

      The sensor uses an I2C bus.

      | Property | Value |
      |---|---|
      | Supply voltage | 1.8 to 3.6 V |
      | Response time | 8000 ms |
      | Mass | 2 g |
      | Start-up time | 15 ms |

      The housing is not waterproof, so mount it under cover.

      No calibration is required.

      Pin 1 is ground.

      See figure 6 for the footprint.

      Reels hold 2,500 parts.
  conflicts:
    - - Supply voltage
      - Supply voltage
    - - The housing is waterproof
      - The housing is not waterproof, so mount it under cover
  arguable: []
