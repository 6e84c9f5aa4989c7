- files:
    v1/settings.md: |+
      # Settings

      ## autosave

      Default: false

      Saves each edit at once.

      ## poolSize

      Default: 8

      Connections that stay open.

      ## strict

      Default: true

      Refuses unknown keys.

      ## colour

      Default: false

      Paints the log.

    v2/settings.md: |+
      # Settings

      ## autosave

      Default: true

      Saves each edit at once.

      ## poolSize

      Default: 16

      Connections that stay open.

      ## strict

      Default: true

      Refuses unknown keys.

      ## colour

      Default: false

      Paints the log.

  conflicts:
    - - "Default: false"
      - "Default: true"
    - - "Default: 8"
      - "Default: 16"
- files:
    v1/settings.md: |+
      # Settings

      ## minWorkers

      Default: 2

      Started at boot.

      ## maxWorkers

      Default: 6

      Never exceeded.

      ## verbose

      Default: off

      Logs each call.

      ## compress

      Default: off

      Packs old logs.

    v2/settings.md: |+
      # Settings

      ## minWorkers

      Default: 6

      Started at boot.

      ## maxWorkers

      Default: 2

      Never exceeded.

      ## verbose

      Default: on

      Logs each call.

      ## compress

      Default: on

      Packs old logs.

  conflicts:
    - - "Default: 2"
      - "Default: 6"
    - - "Default: off"
      - "Default: on"
- files:
    v1/settings.md: |+
      # Settings

      ## redirects

      Default: true

      Follows moved pages.

      ## cache

      Default: true

      Keeps answers on disk.

      ## proxy

      Default: false

      Reads the proxy from the environment.

    v2/settings.md: |+
      # Settings

      ## redirects

      Default: false

      Follows moved pages.

      ## cache

      Default: true

      Keeps answers on disk.

      ## proxy

      Default: true

      Reads the proxy from the environment.

  conflicts:
    - - "Default: true"
      - "Default: false"
- files:
    2022/leave.md: |
      # Study leave

      Leave is prolonged where a course is held up by an operation, the nursing of a parent for up to 6 months, a flood at the college.

      Ask the registrar first.
    2025/leave.md: |
      # Study leave

      Leave is prolonged where a course is held up by:

      - an operation
      - the nursing of a parent for up to 9 months
      - a flood at the college

      Ask the registrar first.
  conflicts:
    - - 6 months
      - 9 months
- files:
    2022/kit.md: |
      # Kit list

      Each crew carries a first aid box, at least 3 flares of the red type, a spare paddle and a whistle.

      Check it at the slip.
    2025/kit.md: |
      # Kit list

      Each crew carries:

      - a first aid box
      - at least 5 flares of the red type
      - a spare paddle
      - a whistle

      Check it at the slip.
  conflicts:
    - - 3 flares
      - 5 flares
- files:
    2022/cover.md: |
      # Cover

      We pay for lost keys, for a hire car for no more than 10 days after a theft, for towing to the nearest garage and for a night in a hotel.

      Keep your receipts.
    2025/cover.md: |
      # Cover

      We pay for:

      - lost keys
      - a hire car for no more than 7 days after a theft
      - towing to the nearest garage
      - a night in a hotel

      Keep your receipts.
  conflicts:
    - - 10 days
      - 7 days
- files:
    v1/guide.md: |
      # Comet guide

      Comet 4 starts from a memory stick.

      The forum for Comet 4 lists known faults.

      Thank you for buying Comet 4 for your studio.

      ## 3.2.1 Cables

      Spare cables are described below (3.2.1).

      ~~~
      plot(line(4), blue)
      ~~~
    v2/guide.md: |
      # Comet guide

      Comet 5 starts from a memory stick.

      The forum for Comet 5 lists known faults.

      Thank you for buying Comet 5 for your studio.

      ## 3.2.6 Cables

      Spare cables are described below (3.2.6).

      ~~~
      plot(line(7), blue)
      ~~~
  conflicts: []
- files:
    2023/start.md: |
      # Starting with Pebble

      Welcome to Pebble 11, the notebook for field work.

      Pebble 11 keeps your notes on the device.

      To remove Pebble 11, drag it to the bin.

      The Pebble 11 handbook has more.
    2025/start.md: |
      # Starting with Pebble

      Welcome to Pebble 12, the notebook for field work.

      Pebble 12 keeps your notes on the device.

      To remove Pebble 12, drag it to the bin.

      The Pebble 12 handbook has more.
  conflicts: []
- files:
    2023/page.md: |
      # Torques

      | Part | Torque |
      |---|---|
      | Crank arm | 40 Nm |
      | Seat clamp | 6 Nm |
      | Pedal | 35 Nm |
    2025/page.md: |
      # Torques

      | Part | Torque |
      |---|---|
      | Crank arm | 45 Nm |
      | Brake rotor | 4 Nm |
      | Pedal | 35 Nm |
  conflicts:
    - - Crank arm
      - Crank arm
- files:
    2023/page.md: |
      # Servers

      | Size | Price | Cores |
      |---|---|---|
      | ash | $4 | 1 |
      | elm-2 | $9 | 4 |
      | oak | $20 | 8 |
    2025/page.md: |
      # Servers

      | Size | Price | Cores |
      |---|---|---|
      | ash | $4 | 1 |
      | yew | $12 | 6 |
      | fir-3-lite | $3 | 2 |
      | oak | $24 | 8 |
  conflicts:
    - - oak
      - oak
- files:
    2023/page.md: |
      # Hire

      | Item | Deposit |
      |---|---|
      | Kayak | £50 |
      | Paddle board | £30 |
      | Wetsuit | £10 |
    2025/page.md: |
      # Hire

      | Item | Deposit |
      |---|---|
      | Kayak | £50 |
      | Rowing boat | £80 |
      | Wetsuit | £10 |
  conflicts: []
- files:
    2023/page.md: |
      # Shelf life

      | Food | Days |
      |---|---|
      | Soup | 3 |
      | Cooked rice | 1 |
      | Cheese | 10 |
    2025/page.md: |
      # Shelf life

      | Food | Days |
      |---|---|
      | Soup | 2 |
      | Smoked fish | 5 |
      | Cheese | 10 |
  conflicts:
    - - Soup
      - Soup
- files:
    2023/page.md: |
      # Limits

      | Resource | Limit |
      |---|---|
      | Projects | 20 |
      | Webhooks | 5 |
      | Members | 100 |
    2025/page.md: |
      # Limits

      | Resource | Limit |
      |---|---|
      | Projects | 20 |
      | Dashboards | 12 |
      | Members | 100 |
  conflicts: []
- files:
    2023/page.md: |
      # Fuses

      | Circuit | Rating |
      |---|---|
      | Horn | 10 A |
      | Cassette player | 5 A |
      | Wipers | 20 A |
    2025/page.md: |
      # Fuses

      | Circuit | Rating |
      |---|---|
      | Horn | 15 A |
      | Seat heater | 25 A |
      | Wipers | 20 A |
  conflicts:
    - - Horn
      - Horn
