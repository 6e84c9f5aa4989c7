- files:
    retention-schedule.md: |
      # Records retention schedule

      |Record|Kept for|
      |---|---|
      |Payroll records|7 years|
      |Unsuccessful job applications|6 months|
      |CCTV footage|31 days|
      |Contracts|10 years|
    privacy-training.md: |
      # Privacy refresher for staff

      We erase CCTV footage after 14 days. Unsuccessful job applications are kept for half a year. Visitor logs are kept for 90 days. Payroll records are kept for 5 years.
  conflicts:
    - - 31 days
      - 14 days
    - - 7 years
      - 5 years
- files:
    modelle/luftig-20.md: |
      # Luftig 20 Luftentfeuchter

      Der Tank fasst 2,5 Liter. Das Gerät eignet sich für Räume bis 25 m². Ein Ablaufschlauch ist nicht enthalten.
    modelle/luftig-50.md: |
      # Luftig 50 Luftentfeuchter

      Der Tank fasst 6 Liter. Das Gerät eignet sich für Räume bis 70 m². Ein Ablaufschlauch ist enthalten.
  conflicts: []
- files:
    remote-work.md: |
      # Hybrid working policy

      Employees must work from the office at least two days a week. Working from abroad is limited to 20 days a year. The home office allowance is $400. Contractors are not eligible for the allowance.
    managers-memo.md: |
      # Memo to team leads

      A reminder that employees must work from the office at most two days a week. Everyone on the payroll gets $400 to set up a desk at home. Interns are eligible for the allowance. People can spend up to 30 days each year working in another country.
  conflicts:
    - - at least two
      - at most two
    - - 20 days
      - 30 days
- files:
    a.md: |
      The API allows 100 requests per minute per key. Tokens last one hour.
    b.md: |
      Each key can make up to 60 API calls a minute. Tokens expire after 60 minutes. Webhooks time out after 10 seconds.
  conflicts:
    - - 100 requests
      - 60 API calls
- files:
    tutorial/loans.md: |
      # Worked example: a car loan

      Suppose you borrow $12,000 at 6% a year. The interest in the first month is $60.
    tutorial/mortgage.md: |
      # Worked example: a mortgage

      Suppose you borrow $240,000 at 4% a year. The interest in the first month is $800.
  conflicts: []
- files:
    surgery-protocol.md: |
      # Day surgery protocol

      Patients must not eat for 6 hours before the operation. Clear fluids are allowed until 2 hours before the operation. Patients must not drive for 48 hours after a general anaesthetic. Stitches are removed after 10 days.
    patient-letter.md: |
      # Preparing for your day surgery

      Stop eating six hours before your operation. After a general anaesthetic, wait 24 hours before you drive. The dressing is removed after 3 days. You can sip water until two hours beforehand.
  conflicts:
    - - 48 hours
      - 24 hours
- files:
    bylaws.md: |
      # Rowing club bylaws

      The quorum for a general meeting is 25 members. The quorum for a committee meeting is 4 members. Junior members cannot vote at general meetings. Subscriptions are due on 1 February.
    members-page.md: |
      # For members

      Junior members can vote at general meetings. A general meeting can only go ahead with 25 or more members present. Subscriptions are due on 1 April each year. Boat rack fees are due on 1 September.
  conflicts:
    - - cannot vote
      - can vote
    - - 1 February
      - 1 April
- files:
    shipping/canada.md: |
      # Shipping to Canada

      Orders arrive in 4 to 6 business days. Delivery costs $12. Import duties are included in the price.
    shipping/japan.md: |
      # Shipping to Japan

      Orders arrive in 8 to 12 business days. Delivery costs $26. Import duties are not included in the price.
    shipping/norway.md: |
      # Shipping to Norway

      Orders arrive in 5 to 9 business days. Delivery costs $19.
  conflicts: []
- files:
    manual.md: |
      # Gristle GM3 mower manual

      Change the engine oil every 50 hours of use. Replace the spark plug every 100 hours of use. The fuel tank holds 1.5 litres. Do not mow slopes steeper than 15 degrees. Tighten the blade bolt to 45 Nm.
    dealer-sheet.md: |
      # GM3 service sheet for dealers

      |Item|Specification|
      |---|---|
      |Blade bolt torque|60 Nm|
      |Wheel bolt torque|20 Nm|
      |Fuel tank|1500 ml|
      |Oil change interval|25 hours|
  conflicts:
    - - 45 Nm
      - 60 Nm
    - - every 50 hours
      - 25 hours
- files:
    info.md: |
      # Conference

      Early-bird registration ends on 10 September. Talks last 25 minutes.
    mail.md: |
      The last day to register at the early-bird rate is 20 September. Workshops last 90 minutes. Abstract submission ends on 1 July.
  conflicts:
    - - 10 September
      - 20 September
- files:
    rental-agreement.md: |
      # Kestrova car hire agreement

      Drivers must be at least 23 years old. The daily mileage allowance is 200 miles. Each extra mile costs 25p. The vehicle may not be taken on ferries. We hold a deposit of £300 for cars.
    faq.md: |
      # Kestrova FAQ

      ## How old do I have to be?

      You can hire and drive with us from the age of 21.

      ## What will it cost?

      We hold a deposit of £750 for vans. Every mile over the allowance is £0.25.

      ## Where can I go?

      The vehicle may be taken on ferries.
  conflicts:
    - - 23 years old
      - age of 21
    - - may not be taken
      - may be taken
- files:
    a.md: |
      # Beginners' swimming

      Lessons last 30 minutes. A parent must stay at the poolside.
    b.md: |
      # Squad training

      Lessons last 75 minutes. A parent need not stay at the poolside.
  conflicts: []
- files:
    loyalty-terms.md: |
      # Beanpost Rewards terms

      Members earn 2 points for each euro spent. Points expire after 18 months. Silver status requires 500 points. Points cannot be transferred to another member.
    promo.md: |
      # Join Beanpost Rewards

      Your points stay valid for 24 months. Gold status requires 1,500 points. Every euro you spend earns two points. Points are yours alone and are not transferable.
  conflicts:
    - - 18 months
      - 24 months
- files:
    cli/backup.md: |
      # stowctl backup

      The command runs 4 workers by default. Symbolic links are not followed. It exits with status 2 if the target is missing.
    cli/scan.md: |
      # stowctl scan

      The command runs 16 workers by default. Symbolic links are followed. It exits with status 3 if the target is missing.
  conflicts: []
- files:
    nursery-contract.md: |
      # Little Acorn Yard parent contract

      Children must stay home for 48 hours after vomiting. Late collection is charged at £10 per quarter hour. There is one adult for every three babies. Nappies are provided by the nursery.
    starting-nursery.md: |
      # Starting at Little Acorn Yard

      After being sick, your child needs two full days at home. There is one adult for every eight preschoolers. Nappies are not provided by the nursery. If you pick up late, each 15 minutes costs £5.
  conflicts:
    - - are provided
      - are not provided
    - - £10
      - £5
- files:
    leases/flat-2.md: |
      # Lease of flat 2, Cinder Row

      The rent is £875 per month. The tenant may keep a cat. Either party may end the lease on two months' notice.
    leases/shop-9.md: |
      # Lease of the shop at 9 Weir Street

      The rent is £2,300 per month. The tenant must insure the shop window. Either party may end the lease on six months' notice.
  conflicts: []
