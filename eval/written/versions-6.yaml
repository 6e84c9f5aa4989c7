- files:
    2023/home-insurance.md: |
      # Home insurance wording

      ## What we cover

      We pay for damage caused by a leaking roof.

      Fire and storm damage are covered.

      Valuables are insured up to £2,000 each.

      ## Conditions

      Cover stops if the home is empty for more than 60 days.

      You must not admit liability.

      Tell us about building work in advance.

      Wear and tear is excluded.

      Premiums can be paid monthly.

      Complaints are handled under Part 6.
    2025/home-insurance.md: |
      # Home insurance wording

      ## What we cover

      Damage from a roof that leaks is not something we pay for.

      Fire and storm damage are covered.

      The single-item limit for valuables is £1,500.

      Bicycles are insured up to £600 each.

      ## Conditions

      If nobody lives in the home for over thirty days, cover stops.

      You must never admit liability.

      Tell us about building work in advance.

      Wear and tear is not covered.

      Premiums can be paid monthly.

      Complaints are handled under Part 8.
  conflicts:
    - - We pay for damage caused by a leaking roof
      - Damage from a roof that leaks is not something we pay for
    - - Valuables are insured up to £2,000 each
      - The single-item limit for valuables is £1,500
    - - Cover stops if the home is empty for more than 60 days
      - If nobody lives in the home for over thirty days, cover stops
  arguable: []
- files:
    2023/chess.md: |
      # Club tournament rules

      The event has seven rounds.

      Players may agree a draw at any time.

      A player who is thirty minutes late loses the game.

      Each player has 90 minutes on the clock.

      Moves shall be recorded.

      A bye scores half a point.

      Spectators may enter the playing area.

      Pairings are posted at the door.

      Analysis takes place in the side room.
    2025/chess.md: |
      # Club tournament rules

      The event has seven rounds.

      Draws by agreement are not allowed at any stage.

      The game is forfeited by a player arriving 15 minutes late.

      Each player has 1 h 30 min on the clock.

      Moves must be recorded.

      A bye scores 0.5 points.

      Spectators may not enter the playing area during rounds.

      Pairings are posted at the door.

      Analysis takes place in the side room.
  conflicts:
    - - Players may agree a draw at any time
      - Draws by agreement are not allowed at any stage
    - - A player who is thirty minutes late loses the game
      - The game is forfeited by a player arriving 15 minutes late
    - - Spectators may enter the playing area
      - Spectators may not enter the playing area during rounds
  arguable: []
- files:
    2023/storage-api.md: |
      # Object storage limits

      Bucket names are globally unique.

      | Limit | Value |
      |---|---|
      | Buckets per account | 100 |
      | Tags per object | 10 |
      | Requests per second | 3,000 |

      Buckets can be renamed after creation.

      Versioning is disabled on new buckets.

      Empty buckets incur no charge.

      Listings are sorted by key.

      Deletes are idempotent.

      A request for a missing key returns 404.
    2025/storage-api.md: |
      # Object storage limits

      Bucket names are globally unique.

      | Limit | Value | Adjustable |
      |---|---|---|
      | Buckets per account | Unlimited | No |
      | Tags per object | 10 | No |
      | Requests per second | 3000 | Yes |

      Once created, a bucket cannot be given another name.

      Versioning is enabled on new buckets.

      Empty buckets are free.

      Listings are sorted by key.

      Deletes are idempotent.

      A request for a missing key returns 404.
  conflicts:
    - - Buckets per account
      - Buckets per account
    - - Buckets can be renamed after creation
      - Once created, a bucket cannot be given another name
    - - Versioning is disabled on new buckets
      - Versioning is enabled on new buckets
  arguable: []
- files:
    2023/parental.md: |
      # Parental leave

      Partners get two weeks of paid leave.

      Holiday continues to accrue during parental leave.

      Tell HR at least 15 weeks before the due date.

      Adoptive parents have the same rights.

      There is no minimum length of service.

      Leave must be taken in a single block.

      Your job is held open.

      Antenatal visits are paid.

      You may keep your laptop.
    2025/parental.md: |
      # Parental leave

      Paid leave for partners lasts six weeks.

      You do not build up holiday while you are on parental leave.

      Tell HR no later than fifteen weeks before the due date.

      Adoptive parents have the same rights.

      You qualify regardless of length of service.

      Leave need not be taken in a single block.

      Your job is held open.

      Antenatal visits are paid.

      You may keep your laptop, though you are not expected to use it.
  conflicts:
    - - Partners get two weeks of paid leave
      - Paid leave for partners lasts six weeks
    - - Holiday continues to accrue during parental leave
      - You do not build up holiday while you are on parental leave
    - - Leave must be taken in a single block
      - Leave need not be taken in a single block
  arguable: []
- files:
    2023/oven.md: |
      # Combination oven manual

      Metal trays may be used in combination mode.

      Leave a gap of 10 cm above the oven.

      Microwave output is 900 W.

      Never heat:

      - eggs in their shells
      - sealed jars

      Wipe the door seal regularly.

      The turntable can be removed.

      The clock keeps its setting in a power cut.

      The lamp turns on when the door opens.

      Repairs are for qualified technicians only.
    2025/oven.md: |
      # Combination oven manual

      Do not put metal trays in the oven in combination mode.

      The oven needs 20 cm of clearance at the top.

      Microwave output is 0.9 kW.

      Take care:

      - never heat eggs in their shells
      - never heat sealed jars

      Wipe the door seal regularly.

      The turntable can be removed.

      The clock loses its setting in a power cut.

      The lamp turns on when the door opens.

      Repairs are for qualified technicians only.
  conflicts:
    - - Metal trays may be used in combination mode
      - Do not put metal trays in the oven in combination mode
    - - Leave a gap of 10 cm above the oven
      - The oven needs 20 cm of clearance at the top
    - - The clock keeps its setting in a power cut
      - The clock loses its setting in a power cut
  arguable: []
- files:
    2023/condominio.md: |
      # Regulamento do condomínio

      A piscina abre às 8h. Visitantes podem usar a piscina. O salão de festas comporta 60 pessoas. É proibido fumar nas áreas comuns. O lixo deve ser separado. O cadastro de bicicletas é facultativo. As multas constam do Art. 15. Cada apartamento tem uma vaga. A portaria funciona 24 horas.
    2025/condominio.md: |
      # Regulamento do condomínio

      A piscina abre às oito horas. O uso da piscina não é permitido a visitantes. A lotação do salão de festas é de quarenta pessoas. É vedado fumar nas áreas comuns. O lixo deve ser separado. O cadastro de bicicletas é obrigatório. As multas constam do Art. 18. Cada apartamento tem uma vaga. A portaria funciona 24 horas.
  conflicts:
    - - Visitantes podem usar a piscina
      - O uso da piscina não é permitido a visitantes
    - - O salão de festas comporta 60 pessoas
      - A lotação do salão de festas é de quarenta pessoas
    - - O cadastro de bicicletas é facultativo
      - O cadastro de bicicletas é obrigatório
  arguable: []
- files:
    2023/credit.md: |
      # Credit card key facts

      The annual fee is £0. Purchases abroad carry no fee. You get up to 56 interest-free days. Cash withdrawals cost 3%. We will always text you before a payment is due. You are not liable for fraud that you report promptly. A late payment costs £12. Additional cardholders must be adults. Statements are monthly.
    2025/credit.md: |
      # Credit card key facts

      The annual fee is nil. We charge a fee of 2.5% on purchases abroad. The interest-free period is 45 days at most. Cash withdrawals cost 3%. We may text you before a payment is due. You are under no liability for fraud that you report promptly. A late payment costs £12. A paper statement copy costs £2. Additional cardholders must be adults. Statements are monthly.
  conflicts:
    - - Purchases abroad carry no fee
      - We charge a fee of 2.5% on purchases abroad
    - - You get up to 56 interest-free days
      - The interest-free period is 45 days at most
    - - We will always text you before a payment is due
      - We may text you before a payment is due
  arguable: []
- files:
    2023/confined.md: |
      # Confined space entry

      A permit is required for every entry.

      A permit is valid for one shift of eight hours.

      The attendant may enter to help a casualty.

      1. Isolate all supply lines.
      2. Test the air.
      3. Put on the harness.

      Oxygen must read at least 19.5%.

      Entry without a radio is not permitted.

      Rescue drills are held twice a year.

      Close the permit when work ends.
    2025/confined.md: |
      # Confined space entry

      A permit is required for every entry.

      Permits lapse after 12 hours.

      Under no circumstances may the attendant go in to help a casualty.

      1. Isolate all supply lines.
      2. Test the air even if no odour is present.
      3. Put on the harness.

      Oxygen must read more than 19.5%.

      A radio is required for entry.

      Rescue drills are held every six months.

      Close the permit when work ends.
  conflicts:
    - - A permit is valid for one shift of eight hours
      - Permits lapse after 12 hours
    - - The attendant may enter to help a casualty
      - Under no circumstances may the attendant go in to help a casualty
    - - Oxygen must read at least 19.5%
      - Oxygen must read more than 19.5%
  arguable: []
- files:
    2023/festival.md: |
      # Festival information

      Gates open at noon. You can leave and re-enter with your wristband.

      Do bring:

      - sun cream
      - folding chairs
      - a refillable bottle

      Don't bring:

      - drones
      - glass

      Shuttle buses run every 20 minutes. Tickets are non-refundable. The bars are cashless. Lost property is beside the first aid tent.
    2025/festival.md: |
      # Festival information

      Gates open at 12:00. There is no re-entry once you leave, even with a wristband.

      Do bring:

      - sun cream
      - a refillable bottle

      Don't bring:

      - drones
      - glass
      - folding chairs

      A shuttle bus leaves every half hour. Tickets are not refundable. The bars are cashless. Lost property is beside the first aid tent.
  conflicts:
    - - You can leave and re-enter with your wristband
      - There is no re-entry once you leave, even with a wristband
    - - folding chairs
      - folding chairs
    - - Shuttle buses run every 20 minutes
      - A shuttle bus leaves every half hour
  arguable: []
- files:
    2023/scholarship.md: |
      # Scholarship conditions

      Holders must keep a grade average of 3.0.

      Part-time students cannot apply.

      The award is paid in two equal instalments.

      Essays are due on the first of February.

      Two references are required.

      The award need not be repaid.

      Interviews are held online.

      Holders write a short annual report.

      The fund was set up in 1987.
    2025/scholarship.md: |
      # Scholarship conditions

      A grade average of 3.3 is needed to keep the award.

      Applications from part-time students are welcome.

      The award is paid in two halves.

      The essay deadline is 15 January.

      Two references are required.

      The award is not repayable.

      Interviews are held online.

      Holders write a short annual report.

      The committee has 9 members.
  conflicts:
    - - Holders must keep a grade average of 3.0
      - A grade average of 3.3 is needed to keep the award
    - - Part-time students cannot apply
      - Applications from part-time students are welcome
    - - Essays are due on the first of February
      - The essay deadline is 15 January
  arguable: []
- files:
    2023/pump.md: |
      # Circulation pump datasheet

      The body is cast iron.

      The pump delivers a maximum head of 6 m.

      The pump delivers a maximum flow of 3.5 m³/h.

      Brief dry running does not harm the pump.

      The bearings need no maintenance.

      The pump is approved for drinking water.

      Noise is below 43 dB.

      Install with the shaft horizontal.

      The motor has three speeds.

      Supply voltage is 230 V.
    2025/pump.md: |
      # Circulation pump datasheet

      The body is cast iron.

      Performance:

      - Maximum flow: 3.5 m³/h
      - Maximum head: 7.5 m

      Even brief dry running damages the pump.

      The bearings are maintenance-free.

      The pump is not approved for drinking water.

      Noise is less than 43 dB.

      Install with the shaft horizontal.

      The motor has three speeds.

      Supply voltage is 230 V.
  conflicts:
    - - The pump delivers a maximum head of 6 m
      - "Maximum head: 7.5 m"
    - - Brief dry running does not harm the pump
      - Even brief dry running damages the pump
    - - The pump is approved for drinking water
      - The pump is not approved for drinking water
  arguable: []
- files:
    2023/forum.md: |
      # Community guidelines

      Be civil to other members. Links to your own shop are fine in signatures. Posts can be edited for one hour. Members may not hold more than one account. Moderators can lock threads. Moderators never read private messages. Three warnings lead to a ban. Appeals go through the contact form. Mark spoilers.
    2025/forum.md: |
      # Community guidelines

      Be civil to other members. Signatures must not contain links to your own shop. You have 24 hours in which to edit a post. Members may hold one account at most. Moderators may lock threads. Moderators routinely read private messages. Three warnings lead to a ban. Appeals go through the contact form. Mark spoilers. Polls stay open for 7 days.
  conflicts:
    - - Links to your own shop are fine in signatures
      - Signatures must not contain links to your own shop
    - - Posts can be edited for one hour
      - You have 24 hours in which to edit a post
    - - Moderators never read private messages
      - Moderators routinely read private messages
  arguable: []
- files:
    2023/teletravail.md: |
      # Charte du télétravail

      Version 2.0

      Le télétravail est limité à deux jours par semaine.

      Les stagiaires ne sont pas éligibles au télétravail.

      L'ordinateur est fourni par l'entreprise.

      Le salarié peut utiliser le VPN.

      Le télétravail n'est pas obligatoire.

      L'accord est revu chaque année.

      Les horaires restent inchangés.

      Tout accident doit être déclaré.
    2025/teletravail.md: |
      # Charte du télétravail

      Version 3.1

      Chaque salarié peut télétravailler jusqu'à trois jours par semaine.

      Les stagiaires sont désormais éligibles au télétravail.

      L'ordinateur est fourni par l'entreprise.

      Le salarié doit utiliser le VPN.

      Le télétravail est facultatif.

      L'accord est revu tous les douze mois.

      Les horaires restent inchangés.

      Tout accident doit être déclaré.
  conflicts:
    - - Le télétravail est limité à deux jours par semaine
      - Chaque salarié peut télétravailler jusqu'à trois jours par semaine
    - - Les stagiaires ne sont pas éligibles au télétravail
      - Les stagiaires sont désormais éligibles au télétravail
    - - Le salarié peut utiliser le VPN
      - Le salarié doit utiliser le VPN
  arguable: []
- files:
    2023/waste.md: |
      # Household recycling

      Put bins out by 7 am.

      Garden waste is collected weekly.

      | Material | Accepted in the blue bin |
      |---|---|
      | Cans | Yes |
      | Drink cartons | No |
      | Polystyrene | No |

      Bulky items are collected free of charge.

      Rinse containers first.

      We do not empty bins with open lids.

      Batteries go to the recycling centre.

      Report a missed bin within two days.
    2025/waste.md: |
      # Household recycling

      Put bins out by seven in the morning.

      We pick up garden waste every other week.

      | Material | Accepted in the blue bin |
      |---|---|
      | Drink cartons | Yes |
      | Polystyrene | No |
      | Cans | Yes |
      | Aerosols | Yes |

      A bulky item collection costs £22.

      Rinse containers first.

      We leave bins with open lids unemptied.

      Batteries go to the recycling centre.

      Report a missed bin within two days.
  conflicts:
    - - Garden waste is collected weekly
      - We pick up garden waste every other week
    - - Drink cartons
      - Drink cartons
    - - Bulky items are collected free of charge
      - A bulky item collection costs £22
  arguable: []
