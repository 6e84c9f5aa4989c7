- files:
    continuity-plan.md: |
      # Business continuity plan

      ## Targets

      The recovery time objective for the payments service is 2 hours. The recovery time objective for the intranet is 24 hours. No more than 15 minutes of payments data may be lost.

      ## Exercises

      Restores are tested every quarter. The call tree is tested once a year. The standby generator has fuel for 72 hours.

      ## Communication

      Customers must be told of a data breach within 48 hours. Only the press office speaks to journalists.
    sales/security-questionnaire.md: |
      # Standard answers for customer questionnaires

      After a disaster we aim to have the payments service running again in 4 hours. We test restores every three months. Our generator can run for three days on stored fuel. Customers may be told of a data breach within 48 hours. Penetration tests are run twice a year.
  conflicts:
    - - is 2 hours
      - in 4 hours
    - - must be told
      - may be told
- files:
    plants/tomato.md: |
      # Tomatoes

      Sow the seeds 0.5 cm deep. Space the plants 50 cm apart. The plants do not tolerate frost.
    plants/broad-bean.md: |
      # Broad beans

      Sow the seeds 5 cm deep. Space the plants 20 cm apart. The plants tolerate frost.
  conflicts: []
- files:
    a.md: |
      Lost property is held for 28 days.
    b.md: |
      We hang on to lost property for three months before giving it to charity. Parcels are held for 7 days.
  conflicts:
    - - 28 days
      - three months
- files:
    velmora.md: |
      # Politique de confidentialité de Velmora

      Nous conservons vos données pendant 3 ans. Vos données ne sont pas transférées hors de l'Union européenne. Les cookies expirent après 6 mois.
    carnetis.md: |
      # Politique de confidentialité de Carnetis

      Nous conservons vos données pendant 5 ans. Vos données sont transférées hors de l'Union européenne. Les cookies expirent après 13 mois.
  conflicts: []
- files:
    race-rules.md: |
      # Gorse Hill half marathon rules

      The race starts at 9:00. The course closes 3 hours after the start. Entrants must be 17 or older. Headphones are banned on the course. Entries are transferable until 1 May.
    runner-email.md: |
      # Everything you need for race day

      The half marathon gets under way at 9:30. The children's fun run starts at 10:15. You have 180 minutes to finish. Headphones are allowed on the course.
  conflicts:
    - - "9:00"
      - "9:30"
    - - are banned
      - are allowed
- files:
    leaflets/corvatane.md: |
      # Corvatane tablets

      Take one tablet twice a day. The tablets must be taken with food. Do not drive after taking this medicine. A course lasts 7 days.
    leaflets/melidrine.md: |
      # Melidrine tablets

      Take one tablet three times a day. The tablets must not be taken with food. You can drive after taking this medicine. A course lasts 5 days.
  conflicts: []
- files:
    procurement.md: |
      # Procurement manual

      Orders above £10,000 require three written quotes. Team leads can approve spending up to £2,500. Directors can approve spending up to £50,000. Gifts worth more than £40 must be declared. Suppliers are paid within 30 days.
    budget-holder-card.md: |
      # Budget holder's card

      |Role|Approval limit|
      |---|---|
      |Team lead|£1,500|
      |Head of department|£15,000|
      |Director|£50k|

      Gifts worth less than £40 must be declared. Get three quotes in writing for any order over £10,000.
  conflicts:
    - - £2,500
      - £1,500
    - - more than £40
      - less than £40
- files:
    a.md: |
      # Meeting room Birch

      The room seats 6 people. It has no screen.
    b.md: |
      # Meeting room Cedar

      The room seats 20 people. It has a screen.
  conflicts: []
- files:
    thermostat-manual.md: |
      # Hearthly T2 user manual

      Hold the dial for 10 seconds to restore factory settings. Hold the dial for 3 seconds to lock the screen. Frost protection switches on at 7 °C. The T2 does not support 5 GHz networks. It takes two AA batteries.
    support-macros.md: |
      # Hearthly T2 support replies

      To do a factory reset, keep the dial pressed for 15 seconds. The T2 supports 5 GHz networks. The heating comes on to prevent frost when the room drops to 7 °C. The separate room sensor takes one AAA battery.
  conflicts:
    - - 10 seconds
      - 15 seconds
    - - does not support
      - T2 supports
- files:
    people/germany.md: |
      # Benefits in Germany

      Employees receive 30 days of paid leave. Probation lasts six months. Private dental cover is not provided.
    people/singapore.md: |
      # Benefits in Singapore

      Employees receive 18 days of paid leave. Probation lasts three months. Private dental cover is provided.
  conflicts: []
- files:
    waste-service.md: |
      # Household waste service standard

      General waste is collected every two weeks. Food waste is collected every week. Bins must be out by 6:30 am. A bulky item collection costs £28. Glass is accepted in the blue bin.
    moving-in.md: |
      # New to the borough?

      Put your bins out no later than 7 am. We empty general waste bins fortnightly. A garden waste subscription costs £52. Glass is not accepted in the blue bin.
  conflicts:
    - - 6:30 am
      - 7 am
    - - is accepted
      - is not accepted
- files:
    examples/import.md: |
      # Importing a file

      A successful run prints a summary like this one.

      Processed 1,204 records in 3.2 seconds. Skipped 6 records.
    examples/sync.md: |
      # Syncing a folder

      A successful run prints a summary like this one.

      Processed 88 records in 0.4 seconds. Skipped 0 records.
  conflicts: []
- files:
    contact.md: |
      # Contact Thistlecombe Water

      Our emergency line is 01632 960114. The billing line is open until 18:00 on weekdays. Meters are read twice a year.
    bill-insert.md: |
      # Useful to know from Thistlecombe Water

      In an emergency, ring us on 01632 960877. For billing, ring us on 01632 960200. We read your meter every six months. Billing staff answer the phone until 6 pm, Monday to Friday.
  conflicts:
    - - "960114"
      - "960877"
- files:
    offers/easy-saver.md: |
      # Easy Saver account

      The interest rate is 2.1% a year. The minimum opening deposit is £1. Withdrawals are allowed at any time.
    offers/fixed-bond.md: |
      # Two-year fixed bond

      The interest rate is 4.3% a year. The minimum opening deposit is £2,000. Withdrawals are not allowed during the term.
  conflicts: []
- files:
    first.md: |
      # Backups

      Laptop backups are encrypted. They run every night.
    second.md: |
      # Laptops

      Laptop backups are not encrypted. A backup runs once each night. Laptops are replaced every four years.
  conflicts:
    - - are encrypted
      - are not encrypted
- files:
    author-guidelines.md: |
      # Journal of Coastal Soils: author guidelines

      Abstracts are limited to 250 words. Research articles are limited to 7,000 words. Each paper is assessed by two reviewers. Authors must deposit their data in a public archive. Revisions are due within 60 days.
    submission-checklist.md: |
      # Before you submit

      - Your abstract is no longer than 200 words.
      - Short communications are limited to 2,500 words.
      - Authors may deposit their data in a public archive.
      - Expect reports from two referees.
  conflicts:
    - - 250 words
      - 200 words
    - - must deposit
      - may deposit
