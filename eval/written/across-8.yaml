- files:
    volunteer-handbook.md: |
      # Food bank volunteer handbook

      ## Joining

      Volunteers must be at least 16 years old. Van drivers must be at least 25 years old. Two references are required. Induction takes half a day.

      ## On shift

      A shift lasts three hours. Each household may collect one parcel a week. Volunteers must not accept cash from visitors. Dented tins are thrown away.

      ## Expenses

      Travel is refunded up to £8 a shift. Claims need a receipt.
    get-involved.md: |
      # Get involved

      Anyone aged 18 or over can volunteer, and we can't take younger helpers. We will ask for 2 referees. You will be with us for three hours at a time. Travel is refunded up to £12 per shift. Lunch is refunded up to £4 a shift.
  conflicts:
    - - 16 years old
      - aged 18 or over
    - - £8
      - £12
- files:
    norvane/warranty.md: |
      # Limited warranty

      Norvane warrants this product for 24 months from purchase. The warranty is transferable to a new owner. Return shipping is paid by Norvane. Claims must be made within 30 days of discovering a fault.
    ketterby/warranty.md: |
      # Limited warranty

      Ketterby warrants this product for 12 months from purchase. The warranty is not transferable to a new owner. Return shipping is not paid by Ketterby. Claims must be made within 14 days of discovering a fault.
  conflicts: []
- files:
    a.md: |
      Open enrolment for health cover ends on 15 November. Cover starts on 1 January.
    b.md: |
      You have until 30 November to sign up for health cover in open enrolment. Your new cover begins on New Year's Day. Open enrolment begins on 20 October.
  conflicts:
    - - 15 November
      - 30 November
- files:
    protokoll-januar.md: |
      # Eigentümerversammlung vom 16. Januar

      Anwesend waren 14 Eigentümer. Die Versammlung war nicht beschlussfähig. Die Sitzung endete um 19:10 Uhr.
    protokoll-februar.md: |
      # Eigentümerversammlung vom 20. Februar

      Anwesend waren 27 Eigentümer. Die Versammlung war beschlussfähig. Die Sitzung endete um 21:30 Uhr.
  conflicts: []
- files:
    conditions.md: |
      # Conditions de location Cyclobrise

      Les 30 premières minutes de chaque trajet sont gratuites. L'abonnement annuel coûte 35 euros. Le vélo doit être rendu dans les 24 heures.
    aide.md: |
      # Aide Cyclobrise

      À chaque trajet, vous roulez gratuitement pendant 45 minutes. L'abonnement mensuel coûte 8 euros. Vous avez 24 h pour rendre le vélo.
  conflicts:
    - - 30 premières
      - 45 minutes
- files:
    fields/username.md: |
      # username

      This field is required. The value must be at most 32 characters long. It cannot be changed later.
    fields/biography.md: |
      # biography

      This field is optional. The value must be at most 500 characters long. It can be changed later.
  conflicts: []
- files:
    installation-guide.md: |
      # Emberline S5 stove installation

      Leave at least 300 mm between the stove and the rear wall. Leave at least 450 mm at each side. The flue must be swept every 12 months. Burn only wood with less than 20% moisture. A carbon monoxide alarm is mandatory.
    showroom-faq.md: |
      # Emberline S5: customer questions

      The gap to the wall behind the stove can be as small as 150 mm. Each side needs 45 cm of clearance. Have the flue swept once a year. A carbon monoxide alarm is optional.
  conflicts:
    - - 300 mm
      - 150 mm
    - - is mandatory
      - is optional
- files:
    quotes/roofwise.md: |
      # Quotation from Slatefield Roofing

      The work will take 8 days. A deposit of 25% is required. Scaffolding is included. This quotation is valid for 30 days.
    quotes/gable.md: |
      # Quotation from Gablecrest Builders

      The work will take 12 days. A deposit of 40% is required. Scaffolding is not included. This quotation is valid for 60 days.
  conflicts: []
- files:
    support-policy.md: |
      # Customer care policy

      Agents may issue goodwill credits of up to $30 without approval. Supervisors may issue goodwill credits of up to $150. Tickets close automatically after 7 days without a reply. Calls are recorded.
    agent-tips.md: |
      # Tips for new agents

      You don't need sign-off for a goodwill credit unless it is above $50. A ticket with no reply closes by itself after a week. Chats close automatically after 10 minutes without a reply. Screens are not recorded.
  conflicts:
    - - $30
      - $50
- files:
    a.md: |
      # Feeding puppies

      Feed four meals a day. Weigh your dog every 2 weeks.
    b.md: |
      # Feeding senior dogs

      Feed two meals a day. Weigh your dog every 8 weeks.
  conflicts: []
- files:
    scholarship-terms.md: |
      # Wrayburn scholarship terms

      Holders must keep a grade average of at least 3.0. The award is $6,000 per year. It is renewable for up to three further years. Part-time students are eligible.
    aid-office.md: |
      # About the Wrayburn scholarship

      Winners are paid $6,000 annually. You keep the scholarship as long as your grade average is 3.3 or higher. Part-time students are ineligible. The separate book grant is $500 per year.
  conflicts:
    - - "3.0"
      - "3.3"
    - - are eligible
      - are ineligible
- files:
    environments/staging.md: |
      # Staging

      Deployments do not need approval. The database is backed up every 24 hours. Access tokens last 30 days.
    environments/production.md: |
      # Production

      Deployments need approval. The database is backed up every 2 hours. Access tokens last 1 day.
  conflicts: []
- files:
    p.md: |
      Fire drills are held twice a year. Alarms are tested every week.
    q.md: |
      Fire drills are held four times a year. We test the alarms weekly. Extinguishers are inspected once a year.
  conflicts:
    - - twice a year
      - four times a year
- files:
    listings/mill-cottage.md: |
      # Mill Cottage

      The minimum stay is 3 nights. The cleaning fee is €45. Pets are welcome. Check-in is from 16:00.
    listings/harbour-loft.md: |
      # Harbour Loft

      The minimum stay is 2 nights. The cleaning fee is €70. Pets are not welcome. Check-in is from 14:00.
  conflicts: []
- files:
    ticket-conditions.md: |
      # Vale Rail conditions of travel

      Passengers can claim compensation for delays of 30 minutes or more. The penalty fare is £50. Tickets must be bought before boarding. Folding bicycles need no reservation. Claims must be sent within 28 days.
    station-poster.md: |
      # Travelling with Vale Rail

      Compensation starts when your train is 15 minutes late. You have four weeks to claim. Full-size bicycles need a reservation. The penalty fare is currently £80. Buy your ticket before you get on.
  conflicts:
    - - 30 minutes or more
      - 15 minutes late
    - - £50
      - £80
- files:
    a.md: |
      # Exercise 3

      A train travels 180 km in 2 hours. Its average speed is 90 km/h.
    b.md: |
      # Exercise 8

      A train travels 350 km in 5 hours. Its average speed is 70 km/h.
  conflicts: []
- files:
    tenders/cleaning.md: |
      # Tender for office cleaning

      Bids must arrive by 12 June. The contract runs for 24 months. Price carries 60% of the score. Subcontracting is not permitted.
    tenders/bridge-survey.md: |
      # Tender for a bridge survey

      Bids must arrive by 4 August. The contract runs for 6 months. Price carries 30% of the score. Subcontracting is permitted.
  conflicts: []
