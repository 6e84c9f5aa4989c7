- files:
    hr/working-time.md: |
      # Working time and pay

      ## Hours

      The standard working week is 37.5 hours. Staff take an unpaid lunch break of 45 minutes. There must be at least 11 hours of rest between shifts. Rotas are published 4 weeks ahead.

      ## Overtime

      Overtime must be agreed by a line manager. Weekday overtime is paid at 1.25 times the hourly rate. Sunday overtime is paid at twice the hourly rate.

      ## Pay

      Salaries are paid on the 25th of the month. Timesheets are due by noon on Monday. Payslips are available online only. Pay is reviewed every April.
    wiki/money-questions.md: |
      # Money questions

      ## When is payday?

      Your salary reaches your account on the 28th of each month. Expenses are paid on the 10th of the month.

      ## What do I get for extra hours?

      Overtime on a weekday earns you 1.5 times your normal rate. Sundays are double time. Ask your manager first.

      ## How far ahead can I plan?

      We publish the rota 28 days in advance. Timesheets are due by noon on Tuesday.
  conflicts:
    - - 25th
      - 28th
    - - 1.25 times
      - 1.5 times
    - - noon on Monday
      - noon on Tuesday
- files:
    hostwillow/aup.md: |
      # Acceptable use

      These rules apply to all Hostwillow servers.

      - You may not send more than 500 emails an hour.
      - Cryptocurrency mining is prohibited.
      - We will notify you before suspending an account.
      - Abuse reports must be answered within 24 hours.
    rackmoor/aup.md: |
      # Acceptable use

      These rules apply to all Rackmoor servers.

      - You may not send more than 2,000 emails an hour.
      - Cryptocurrency mining is permitted.
      - We may notify you before suspending an account.
      - Abuse reports must be answered within 72 hours.
  conflicts: []
- files:
    a.md: |
      Refunds reach your card within 5 working days.
    b.md: |
      Refunds reach your card within 10 working days. Orders ship within 2 working days. Exchanges ship within 4 working days.
  conflicts:
    - - 5 working days
      - 10 working days
- files:
    recetas/lentejas.md: |
      # Lentejas estofadas

      La receta es para 4 personas. No hace falta dejarlas en remojo. Cocer a fuego lento durante 40 minutos.
    recetas/alubias.md: |
      # Alubias con verduras

      La receta es para 6 personas. Hace falta dejarlas en remojo. Cocer a fuego lento durante 90 minutos.
  conflicts: []
- files:
    tariff.md: |
      # Pipit Mobile: Everyday tariff

      |Item|Allowance or charge|
      |---|---|
      |Monthly data at home|30 GB|
      |Monthly roaming data|12 GB|
      |Minimum term|12 months|
      |Texts|Unlimited|

      Unused data does not roll over to the next month.
    shop-script.md: |
      # Selling the Everyday tariff

      Tell customers they get 30 GB a month at home. When roaming they can use 20 GB each month. The tariff includes 1,000 texts. They commit for one year. Unused data rolls over to the next month.
  conflicts:
    - - 12 GB
      - 20 GB
    - - Unlimited
      - 1,000 texts
    - - does not roll over
      - data rolls over
- files:
    pumps/sp-110.md: |
      # SP-110 submersible pump

      |Property|Value|
      |---|---|
      |Maximum flow|7,000 l/h|
      |Maximum head|6 m|
      |Cable length|10 m|

      The pump must not run dry. It is not suitable for salt water.
    pumps/sp-340.md: |
      # SP-340 submersible pump

      |Property|Value|
      |---|---|
      |Maximum flow|16,000 l/h|
      |Maximum head|11 m|
      |Cable length|15 m|

      The pump may run dry. It is suitable for salt water.
  conflicts: []
- files:
    lab-sop.md: |
      # Sample handling procedure

      Blood samples must be centrifuged within 30 minutes of collection. Plasma is stored at -80 °C. Urine is stored at -20 °C. Pipettes are calibrated every six months. Tubes must be labelled before the sample is drawn.
    bench-card.md: |
      # Bench card

      - Spin blood down no later than 60 minutes after it is collected.
      - Tubes must be labelled after the sample is drawn.
      - Balances are calibrated every 12 months.
      - Pipette calibration happens twice a year.
  conflicts:
    - - 30 minutes
      - 60 minutes
    - - labelled before
      - labelled after
- files:
    a.md: |
      # Route 14

      The first bus leaves at 05:40. Buses run every 12 minutes. There is no service on Sundays.
    b.md: |
      # Route 62

      The first bus leaves at 06:55. Buses run every 30 minutes. There is a service on Sundays.
  conflicts: []
- files:
    seller-agreement.md: |
      # Craftlane seller agreement

      Craftlane charges a commission of 8% on each sale. Payouts are made once the balance reaches $25. Sellers must dispatch orders within three business days. A listing may have up to 10 photos.
    blog/open-a-shop.md: |
      # Open your shop this weekend

      We keep just 6% of every sale as our commission. Currency conversion costs 2% on each sale. Add as many as ten pictures to a listing. Sellers must answer messages within two business days.
  conflicts:
    - - 8%
      - 6%
- files:
    releases/3.2.md: |
      # Release notes for Mothlight 3.2

      This release fixes 18 bugs. The download is 84 MB. No database migration is needed.
    releases/4.0.md: |
      # Release notes for Mothlight 4.0

      This release fixes 41 bugs. The download is 97 MB. A database migration is needed.
  conflicts: []
- files:
    agb.md: |
      # AGB von Radelfink

      Die Rückgabefrist beträgt 30 Tage. Ab einem Bestellwert von 50 Euro ist der Versand kostenlos. Auf Rahmen geben wir fünf Jahre Garantie.
    hilfe.md: |
      # Radelfink Hilfe

      Du kannst deine Ware 14 Tage lang zurückgeben. Auf Akkus geben wir zwei Jahre Garantie. Versandkosten entfallen ab 50 Euro.
  conflicts:
    - - 30 Tage
      - 14 Tage
- files:
    surveys/spring.md: |
      # Spring staff survey results

      The response rate was 64%. In all, 212 people took part. Workload was not among the top concerns.
    surveys/autumn.md: |
      # Autumn staff survey results

      The response rate was 78%. In all, 265 people took part. Workload was among the top concerns.
  conflicts: []
- files:
    campground-rules.md: |
      # Otter Bend campground regulations

      A maximum of six people may occupy one pitch. Stays are limited to 14 nights. Dogs must be kept on a lead. Generators may run until 8 pm. Collecting firewood is not allowed.
    brochure.md: |
      # Camp at Otter Bend

      Each pitch takes up to eight campers. A maximum of two vehicles may occupy one pitch. Stay for as long as two weeks. Dogs do not have to be kept on a lead. Campfires may burn until 11 pm.
  conflicts:
    - - six people
      - eight campers
    - - must be kept
      - do not have to be kept
- files:
    courses/statistics.md: |
      # Introduction to statistics

      The final exam counts for 60% of the grade. Attendance is optional. Calculators are allowed in the exam. The project is due on 2 December.
    courses/ceramics.md: |
      # History of ceramics

      The final exam counts for 30% of the grade. Attendance is mandatory. Notes are not allowed in the exam. The project is due on 18 November.
  conflicts: []
- files:
    readme.md: |
      # Snipvault

      Snipvault requires Python 3.9 or later. The cache holds 1,000 entries by default. Telemetry is off by default.
    docs/setup.md: |
      # Setting up Snipvault

      You need Python 3.11 or newer to run Snipvault. The history list holds 200 entries by default. No telemetry is sent unless you turn it on.
  conflicts:
    - - Python 3.9
      - Python 3.11
- files:
    left.md: |
      Shop staff get a 20% discount on clothing. The discount cannot be combined with vouchers.
    right.md: |
      As a member of shop staff you pay 25% less for clothing. Shop staff get a 10% discount on electricals. Vouchers and the discount don't stack.
  conflicts:
    - - 20%
      - 25%
