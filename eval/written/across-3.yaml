- files:
    reglement.md: |
      # Règlement de la résidence

      Le dépôt de garantie s'élève à 450 euros. La laverie ferme à 22 h. Les animaux sont interdits dans les chambres. Le préavis de départ est d'un mois.
    accueil.md: |
      # Livret d'accueil de la résidence

      À votre arrivée, vous versez 600 euros de dépôt de garantie. La salle d'étude ferme à 23 h. Les animaux sont autorisés dans les chambres. Prévenez-nous un mois avant de partir.
  conflicts:
    - - 450 euros
      - 600 euros
    - - sont interdits
      - sont autorisés
- files:
    benefits.md: |
      # Benefits policy

      The company matches pension contributions up to 5% of salary. Each employee has a training budget of €1,200 per year. The referral bonus is €1,500. Birth parents receive 20 weeks of paid leave.
    careers.md: |
      # Working with us

      Spend up to €900 a year on courses from your personal training budget. Put as much as five percent of your pay into your pension and we will match it. Partners of birth parents receive 6 weeks of paid leave.
    referrals.md: |
      # Know someone good?

      The bonus for a referral is €2,000. The relocation bonus is €3,000.
  conflicts:
    - - €1,200
      - €900
    - - €1,500
      - €2,000
- files:
    incidents/0212.md: |
      # Incident report: 12 February

      The outage lasted 47 minutes. About 8% of requests failed. No customer data was lost. The alert fired within 2 minutes.
    incidents/0903.md: |
      # Incident report: 3 September

      The outage lasted 130 minutes. About 61% of requests failed. Some customer data was lost. The alert fired within 19 minutes.
  conflicts: []
- files:
    doc1.md: |
      The warranty on the Plover drill lasts three years. Its battery is guaranteed for 12 months.
    doc2.md: |
      Every Plover drill comes with a five-year warranty. The battery has one year of cover.
  conflicts:
    - - three years
      - five-year
- files:
    food-safety.md: |
      # Kitchen food safety manual

      Fridges must be kept at or below 5 °C. Freezers must be kept at or below -18 °C. Cooked rice must be discarded after 24 hours. Reheated food must reach 75 °C. Hands are washed for 20 seconds.
    wall-poster.md: |
      # Kitchen reminders

      - Keep fridges at or below 8 °C.
      - Throw out cooked rice after one day.
      - Food on the hot counter must stay above 63 °C.
      - Cooked soup must be discarded after 48 hours.
  conflicts:
    - - below 5 °C
      - below 8 °C
- files:
    plans/starter.md: |
      # Starter

      You can invite up to 3 teammates. History is kept for 30 days. Single sign-on is not included. The plan costs $9 a month.
    plans/growth.md: |
      # Growth

      You can invite up to 25 teammates. History is kept for 365 days. Single sign-on is included. The plan costs $49 a month.
  conflicts: []
- files:
    exam-regulations.md: |
      # Examination regulations

      The pass mark for undergraduate modules is 40%. Late coursework loses 5 marks per day. A dissertation must not exceed 12,000 words. Appeals must be lodged within 10 working days of results. Dictionaries may not be taken into examinations.
    student-guide.md: |
      # Surviving assessment season

      For each day your coursework is late, we take off 10 marks. The pass mark for postgraduate modules is 50%. The word limit for your dissertation is 15,000. You have ten working days after results to appeal. Leave your dictionary outside the exam hall.
  conflicts:
    - - 5 marks
      - 10 marks
    - - 12,000
      - 15,000
- files:
    fees.md: |
      # Marrowgate Bank schedule of fees

      |Service|Fee|
      |---|---|
      |Domestic wire|$15|
      |International wire|$40|
      |Replacement card|$5|
      |Paper statement|$2|

      The daily ATM withdrawal limit is $600.
    support.md: |
      # Marrowgate Bank: common questions

      Sending an international wire costs $35. Sending a domestic wire costs $15. If you lose your card, the replacement is free. The daily card purchase limit is $3,000.
  conflicts:
    - - $40
      - $35
    - - $5
      - replacement is free
- files:
    a.md: |
      The Wren tent sleeps two and weighs 1.9 kg.
    b.md: |
      The Heron tent sleeps four and weighs 3.6 kg.
  conflicts: []
- files:
    site-rules.md: |
      # Warehouse safety rules

      The forklift speed limit is 8 km/h indoors. Pallets may be stacked no more than three high. Drivers must sound the horn at every junction. Loads over 20 kg require two people.
    induction.md: |
      # Warehouse induction notes

      The forklift speed limit is 15 km/h in the yard. Drivers may sound the horn at every junction. Ask a colleague to help with anything heavier than 20 kg. Four pallets is the highest you may stack.
  conflicts:
    - - must sound
      - may sound
    - - three high
      - Four pallets
- files:
    inspections/april.md: |
      # Lift inspection, 8 April 2024

      The brake lining measured 6.1 mm. The alarm was working. Two defects were found.
    inspections/october.md: |
      # Lift inspection, 14 October 2024

      The brake lining measured 5.4 mm. The alarm was not working. Five defects were found.
  conflicts: []
- files:
    install.md: |
      # Installing Ledgerfox

      Ledgerfox requires at least 8 GB of memory. The installer needs 2 GB of disk space. The web console listens on port 8443 by default. A restart is required after installation.
    troubleshooting.md: |
      # Ledgerfox troubleshooting

      Check that the machine has the minimum 4 GB of RAM that Ledgerfox needs. By default the web console listens on port 9443. The metrics exporter listens on port 9100 by default. Remember to restart once it is installed.
  conflicts:
    - - 8 GB
      - 4 GB
    - - "8443"
      - "9443"
- files:
    politica.md: |
      # Política de viagens

      O limite para refeições é de 90 reais por dia. O limite para hotel é de 380 reais por noite. As passagens devem ser compradas com pelo menos 14 dias de antecedência.
    guia.md: |
      # Guia rápido de viagens

      Você pode gastar até 120 reais diários com refeições. O limite para táxi é de 70 reais por dia. Compre as passagens no mínimo duas semanas antes.
  conflicts:
    - - 90 reais
      - 120 reais
- files:
    page1.md: |
      # Parking

      A staff parking permit costs £30 a month. Motorcycles park free.
    page2.md: |
      # Getting to work

      A staff parking permit now costs £36 a month. A cycle locker costs £4 a month. There is no charge for motorcycles.
  conflicts:
    - - £30
      - £36
- files:
    roles/editor.md: |
      # Editor

      People with this role can delete pages. They cannot change billing details. Sessions expire after 12 hours.
    roles/accountant.md: |
      # Accountant

      People with this role cannot delete pages. They can change billing details. Sessions expire after 2 hours.
  conflicts: []
- files:
    booking-terms.md: |
      # Saltmarsh Inn booking terms

      Check-in starts at 15:00. Check-out is by 11:00. Bookings can be cancelled without charge until 48 hours before arrival. Breakfast is included in the room rate. Dogs cost £12 per night.
    guest-info.md: |
      # Your stay at the Saltmarsh Inn

      Please check out by 10 am on your last morning. Rooms are ready from 3 pm. Breakfast is not included in the room rate. Extra beds cost £25 per night. Cancelling is free up to two days before you arrive.
  conflicts:
    - - "11:00"
      - 10 am
    - - is included
      - is not included
