- files:
    returns-policy.md: |
      # Returns policy

      Unworn items can be returned within 60 days of delivery. Sale items can be returned within 14 days of delivery. Gift cards are not refundable. Standard shipping is free on orders over $50.
    help/orders.md: |
      # Help with your order

      Spend more than $75 and standard shipping is on us. Express shipping is free on orders over $200. You have two weeks from delivery to send back something bought in the sale. We can't refund gift cards.
  conflicts:
    - - over $50
      - more than $75
- files:
    sla.md: |
      # Nimbrel service level agreement

      Nimbrel guarantees monthly uptime of 99.9%. Planned maintenance is announced at least 72 hours ahead.

      |Priority|First response|
      |---|---|
      |Critical|1 hour|
      |High|4 hours|
      |Low|2 business days|
    sales/why-nimbrel.md: |
      # Why teams choose Nimbrel

      We back our platform with a 99.99% monthly uptime guarantee. Critical tickets get a first response in 30 minutes. High-priority tickets get a first response in four hours. You hear about planned maintenance three days or more in advance.
  conflicts:
    - - uptime of 99.9%
      - 99.99%
    - - 1 hour
      - 30 minutes
- files:
    a.md: |
      Visitors must wear a badge in the laboratory. Staff must wear goggles at the bench.
    b.md: |
      Visitors need not wear a badge in the laboratory. Goggles are compulsory for staff at the bench. Staff need not wear goggles in the write-up room.
  conflicts:
    - - must wear a badge
      - need not wear a badge
- files:
    recipes/banana-bread.md: |
      # Banana bread

      Heat the oven to 170 °C. Beat in 2 eggs and 120 g of sugar. Bake for 55 minutes. Leave to cool in the tin.
    recipes/lemon-sponge.md: |
      # Lemon sponge

      Heat the oven to 190 °C. Beat in 4 eggs and 200 g of sugar. Bake for 25 minutes. Do not leave to cool in the tin.
  conflicts: []
- files:
    condiciones.md: |
      # Condiciones del gimnasio Vientosur

      La cuota mensual es de 39 euros. La baja debe comunicarse con 15 días de antelación. La edad mínima para inscribirse es de 16 años. La matrícula no es reembolsable.
    preguntas.md: |
      # Preguntas frecuentes

      Si quieres darte de baja, avísanos 30 días antes. El alquiler mensual de taquilla es de 6 euros. Puedes apuntarte a partir de los 16 años. La matrícula es reembolsable.
  conflicts:
    - - 15 días
      - 30 días
    - - no es reembolsable
      - matrícula es reembolsable
- files:
    admin-guide.md: |
      # Parcelwing administrator guide

      Attachments are limited to 25 MB each. Deleted messages stay in the bin for 30 days. Two-factor authentication is enabled by default for new accounts. Invitation links expire after 48 hours.
    help-centre.md: |
      # Parcelwing help

      ## Why did my upload fail?

      The largest attachment you can send is 10 MB. Profile pictures are limited to 2 MB each.

      ## Signing in

      Two-factor authentication is disabled by default for new accounts. An invitation link works for two days. Password reset links expire after 1 hour.
  conflicts:
    - - 25 MB
      - 10 MB
    - - enabled by default
      - disabled by default
- files:
    config/http.md: |
      # HTTP client settings

      ## retries

      How many times a failed attempt is repeated.

      Default: 5

      ## timeout

      The value is given in seconds. The default is 30.
    config/queue.md: |
      # Queue worker settings

      ## retries

      How many times a failed attempt is repeated.

      Default: 12

      ## poll_interval

      The value is given in milliseconds. The default is 250.
  conflicts: []
- files:
    grant-rules.md: |
      # Community fund rules

      Applications close on 15 March. Decisions are sent on 30 April. Applicants must contribute at least 20% of project costs. The largest grant is £8,000. The smallest grant is £500.
    newsletter.md: |
      # The community fund is open

      Get your application to us by the closing date, 31 March. You can ask for as much as £8,000. Applicants must contribute at most 20% of project costs. Projects start on 1 June.
  conflicts:
    - - 15 March
      - 31 March
    - - at least 20%
      - at most 20%
- files:
    jobs/analyst.md: |
      # Data analyst

      You have at least 2 years of experience. The salary is £41,000 a year. You will be in the office 3 days a week. This role does not involve travel.
    jobs/field-lead.md: |
      # Field service lead

      You have at least 6 years of experience. The salary is £56,000 a year. You will be in the office 1 day a week. This role involves travel.
  conflicts: []
- files:
    conditions-of-carriage.md: |
      # Aerlume conditions of carriage

      A cabin bag may weigh up to 8 kg. A checked bag may weigh up to 23 kg. Check-in closes 45 minutes before domestic departures. Online check-in opens 24 hours before departure.
    travel-tips.md: |
      # Flying with Aerlume

      Keep your cabin bag within our 10 kg weight allowance. Check-in closes 75 minutes before international departures. You can check in online from one day before the flight. In business class a checked bag may weigh up to 32 kg.
  conflicts:
    - - 8 kg
      - 10 kg
- files:
    one.md: |
      # Library

      Members can borrow up to 12 books at a time. DVDs are lent for 7 days.
    two.md: |
      # Joining the library

      Your card lets you have 8 books out at once. Books are lent for 21 days. You can keep a DVD for a week.
  conflicts:
    - - 12 books
      - 8 books
- files:
    datasheet.md: |
      # VX-40 pressure sensor

      |Parameter|Value|
      |---|---|
      |Maximum supply voltage|5.5 V|
      |Minimum supply voltage|2.7 V|
      |Maximum operating temperature|85 °C|
      |Start-up time|200 ms|

      The housing is not waterproof.
    application-note.md: |
      # Designing with the VX-40

      The sensor operates at temperatures up to 105 °C. It needs a supply of at least 2.7 V. Allow 0.2 s for start-up. The maximum storage temperature is 125 °C.
  conflicts:
    - - 85 °C
      - 105 °C
- files:
    x.md: |
      # Invoice 2041

      The total due is €1,260. Payment is due by 12 May 2025.
    y.md: |
      # Invoice 2077

      The total due is €840. Payment is due by 9 July 2025.
  conflicts: []
- files:
    engineering/standards.md: |
      # Engineering standards

      Every pull request needs two approvals before merging. Test coverage must be at least 80%. Production deployments are not allowed on Fridays. Feature flags are removed within 90 days.
    engineering/new-joiner.md: |
      # Shipping your first change

      Once one reviewer has approved your pull request, you have enough approvals to merge it. Staging deployments are allowed on Fridays. Test coverage must be at least 70% for all code. Clean up a feature flag before it is 90 days old.
  conflicts:
    - - two approvals
      - one reviewer
    - - 80%
      - 70%
- files:
    bramblepay-terms.md: |
      # Bramblepay terms

      We may change these terms on 30 days' notice. Our liability is limited to $100. Fees are non-refundable. Disputes must be raised within one year.
    tidewren-terms.md: |
      # Tidewren terms

      We may change these terms on 14 days' notice. Our liability is limited to $500. Fees are refundable. Disputes must be raised within two years.
  conflicts: []
- files:
    policy-wording.md: |
      # Home cover wording

      The excess for theft claims is £150. The excess for subsidence claims is £1,000. Cover stops if the home is unoccupied for more than 60 days. Accidental damage to carpets is covered. We will provide alternative accommodation after a fire.
    summary.md: |
      # Your home cover at a glance

      - On a theft claim you pay the first £250.
      - Accidental damage to carpets is not covered.
      - After a fire we may provide alternative accommodation.
      - Leave the house empty for over 60 days and you are no longer insured.
      - The excess for flood claims is £400.
  conflicts:
    - - £150
      - £250
    - - carpets is covered
      - carpets is not covered
    - - We will provide
      - we may provide
