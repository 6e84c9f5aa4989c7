- files:
    handbook.md: |
      # Staff handbook

      ## Time off

      Full-time staff earn 26 days of annual leave each year. Up to 5 unused days may be carried into the next year. Sick leave is paid in full for 12 days a year.

      ## Probation

      New hires serve a probation of six months. During probation the notice period is two weeks.
    faq.md: |
      # Questions from new starters

      ## How much holiday do I get?

      If you work full time, you have 29 days of holiday a year.

      ## What if I am on probation and want to go?

      Just give us 14 days' notice.

      ## Can I get time off to volunteer?

      Staff earn 2 days of volunteering leave each year.
  conflicts:
    - - 26 days of annual
      - 29 days of holiday
- files:
    policies/travel.md: |
      # Travel policy

      Claims must be submitted within 30 days of the end of the trip. Alcohol is not reimbursed.

      |Expense|Limit|
      |---|---|
      |Hotel, domestic|$160 per night|
      |Hotel, international|$240 per night|
      |Meals|$55 per day|
    wiki/first-trip.md: |
      # Your first work trip

      - Claims must be submitted within 45 days of the end of your trip.
      - You can spend up to $70 a day on meals.
      - Abroad, keep the hotel to $240 a night or less.
      - You can spend up to $25 a day on parking.
  conflicts:
    - - within 30 days
      - within 45 days
    - - $55 per day
      - $70 a day
- files:
    security-policy.md: |
      # Information security policy

      User passwords must be at least 12 characters long. Administrator passwords must be at least 20 characters long. Screens lock after 10 minutes of inactivity. Personal USB drives may not be connected to company laptops. An account is locked after five failed sign-ins.
    onboarding.md: |
      # Day one with IT

      Pick a user password of 12 characters or more. Personal USB drives may be connected to company laptops. Get your password wrong three times and we lock your account. VPN sessions end after 60 minutes of inactivity.
  conflicts:
    - - may not be connected
      - drives may be connected
    - - five failed
      - wrong three times
- files:
    a.md: |
      The loading dock closes at 16:30 on weekdays. Reception closes at 18:00.
    b.md: |
      On weekdays the loading dock closes at 17:30. The canteen closes at 14:00. Reception shuts at 6 pm.
  conflicts:
    - - "16:30"
      - "17:30"
- files:
    terms.md: |
      # Quillstack terms of service

      The free trial lasts 14 days. Annual subscriptions are refundable within 30 days of purchase. We keep your data for 90 days after cancellation.

      ## Plans

      The Basic plan includes 20 GB of storage. The Pro plan includes 500 GB of storage.
    pricing.md: |
      # Quillstack pricing

      Try everything free for 21 days, no card needed.

      |Plan|Storage|Monthly price|
      |---|---|---|
      |Basic|20 GB|$6|
      |Pro|250 GB|$18|

      Changed your mind about a yearly subscription? You have 30 days to get your money back.
  conflicts:
    - - lasts 14 days
      - free for 21 days
    - - 500 GB
      - 250 GB
- files:
    fernwick/privacy.md: |
      # Privacy policy

      Fernwick Ltd is the controller of your data. We keep server logs for 30 days. We do not share your email address with advertisers. You must be at least 16 years old to open an account.
    oskaro/privacy.md: |
      # Privacy policy

      Oskaro Inc. is the controller of your data. We keep server logs for 180 days. We share your email address with advertisers. You must be at least 13 years old to open an account.
  conflicts: []
- files:
    k200.md: |
      # Brewhollow K200 kettle

      The kettle holds 1.2 litres. Rated power is 1800 W. The filter is not dishwasher safe. Descale every 4 weeks.
    k450.md: |
      # Brewhollow K450 kettle

      The kettle holds 1.7 litres. Rated power is 2400 W. The filter is dishwasher safe. Descale every 8 weeks.
  conflicts: []
- files:
    owners-manual.md: |
      # Tarnrider City owner's manual

      Inflate the front tyre to 3.5 bar. Inflate the rear tyre to 4.0 bar. The rack carries a maximum of 25 kg. A full battery charge takes 4 hours. The battery must be removed before washing the bike.
    quick-start.md: |
      # Tarnrider City quick start

      - Pump the rear tyre up to 4 bar.
      - Never put more than 18 kg on the rack.
      - The front basket carries a maximum of 5 kg.
      - The battery may be removed before washing the bike.
  conflicts:
    - - 25 kg
      - 18 kg
    - - must be removed
      - may be removed
- files:
    handbuch.md: |
      # Personalhandbuch

      Vollzeitkräfte haben Anspruch auf 30 Urlaubstage im Jahr. Die Kernarbeitszeit beginnt um 9 Uhr. Überstunden müssen vorab genehmigt werden. Der Essenszuschuss beträgt 60 Euro im Monat.
    fragen.md: |
      # Häufige Fragen

      Wer in Vollzeit arbeitet, bekommt jährlich 28 Tage Urlaub. Überstunden müssen nicht vorab genehmigt werden. Der Fahrtkostenzuschuss beträgt 45 Euro im Monat. Ab 9:00 Uhr gilt die Kernarbeitszeit.
  conflicts:
    - - 30 Urlaubstage
      - 28 Tage Urlaub
    - - müssen vorab
      - müssen nicht vorab
- files:
    minutes/march.md: |
      # Allotment committee, 4 March 2025

      Nine members attended. The treasurer reported a balance of £2,140. The proposal to buy a mower was not approved. The meeting closed at 20:15.
    minutes/june.md: |
      # Allotment committee, 3 June 2025

      Twelve members attended. The treasurer reported a balance of £2,910. The proposal to buy a mower was approved. The meeting closed at 21:00.
  conflicts: []
- files:
    runbook.md: |
      # Orders database runbook

      Snapshots are taken every 6 hours. Snapshots are retained for 35 days. Audit logs are retained for 400 days. Failover to the replica is automatic. The on-call engineer must acknowledge a page within 5 minutes.
    oncall-cheatsheet.md: |
      # On-call cheat sheet

      - You have 15 minutes to acknowledge a page.
      - The orders database is snapshotted four times a day.
      - Failover to the orders replica is not automatic.
      - Debug logs are retained for 7 days.
  conflicts:
    - - within 5 minutes
      - 15 minutes to
    - - is automatic
      - is not automatic
- files:
    a.md: |
      # Lisbon office

      The office opens at 8:30. Dogs are allowed.
    b.md: |
      # Tallinn office

      The office opens at 7:00. Dogs are not allowed.
  conflicts: []
- files:
    leaflet.md: |
      # Dolvexin patient leaflet

      Adults should take no more than 6 tablets in 24 hours. Children aged 12 to 15 should take no more than 3 tablets in 24 hours. Leave at least 4 hours between doses. Store below 25 °C.
    pharmacy-card.md: |
      # Dolvexin: counter advice

      The daily maximum for an adult is 8 tablets. Doses need to be four or more hours apart. Keep the pack somewhere cooler than 25 °C. See a doctor if pain lasts over 3 days.
  conflicts:
    - - 6 tablets
      - 8 tablets
- files:
    tenancy-rules.md: |
      # Larchmere Court rules

      Quiet hours begin at 22:00. Guests may stay for at most 7 nights in a row. Rent is due on the 1st of each month. A replacement door key costs £20. Barbecues are prohibited on balconies.
    welcome.md: |
      # Welcome to Larchmere Court

      Please pay your rent by the 5th of the month, when it falls due. Barbecues are permitted on balconies. A replacement garage remote costs £45. Friends can stay over for up to a week at a time. Keep the noise down from 10 pm.
  conflicts:
    - - 1st of each month
      - 5th of the month
    - - are prohibited
      - are permitted
- files:
    api/search.md: |
      # GET /search

      This endpoint is limited to 30 requests per minute. Authentication is not required. A page holds at most 50 results.
    api/invoices.md: |
      # GET /invoices

      This endpoint is limited to 300 requests per minute. Authentication is required. A page holds at most 200 results.
  conflicts: []
- files:
    notes.md: |
      Purchases above €2,000 need a second signature. Invoices are paid in 30 days.
    memo.md: |
      Get a second person to sign whenever you buy something costing more than €5,000. Expense claims are paid in 10 days.
  conflicts:
    - - €2,000
      - €5,000
- files:
    school-policy.md: |
      # Hollin Brook School: attendance and homework

      Morning registration is at 8:40. Parents must report an absence before 9:30. Year 7 pupils receive 45 minutes of homework a night. A school lunch costs £2.80.
    parents-faq.md: |
      # Parents ask

      Parents must report an absence after 9:30. Year 10 pupils receive 90 minutes of homework a night. We charge £3.10 for each school lunch. Breakfast club costs £1.50. The register is taken at 8.40 am.
  conflicts:
    - - before 9:30
      - after 9:30
    - - £2.80
      - £3.10
