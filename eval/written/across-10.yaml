# Pages about different things that repeat one general rule under a heading of its own.
- files:
    kayaks.md: "# Kayaks\n\n## Details\n\nThe length is 4 metres.\n\n## Deposits\n\nDeposits are returned within 7 days.\n"
    bicycles.md: "# Bicycles\n\n## Details\n\nThe length is 2 metres.\n\n## Deposits\n\nDeposits are returned within 21 days.\n"
  conflicts: [[within 7 days, within 21 days]]
- files:
    queues.md: "# Queues\n\n## Limits\n\nThe default depth is 64 entries.\n\n## Support\n\nTickets are answered within 4 hours.\n"
    caches.md: "# Caches\n\n## Limits\n\nThe default depth is 8 entries.\n\n## Support\n\nTickets are answered within 24 hours.\n"
  conflicts: [[within 4 hours, within 24 hours]]
- files:
    pottery.md: "# Pottery\n\n## Dates\n\nThis course lasts 6 weeks.\n\n## Cancellations\n\nCancellations are free for 10 days.\n"
    welding.md: "# Welding\n\n## Dates\n\nThis course lasts 9 weeks.\n\n## Cancellations\n\nCancellations are free for 3 days.\n"
  conflicts: [[for 10 days, for 3 days]]
- files:
    lamps.md: "# Lamps\n\n## Data\n\nIt weighs 2 kg.\n\n## Returns\n\nReturns are accepted for 28 days.\n"
    rugs.md: "# Rugs\n\n## Data\n\nIt weighs 9 kg.\n\n## Returns\n\nReturns are accepted for 60 days.\n"
  conflicts: [[for 28 days, for 60 days]]
- files:
    sales.md: "# Sales\n\n## Team\n\nThe team has 12 members.\n\n## Expenses\n\nExpenses are repaid within 10 days.\n"
    design.md: "# Design\n\n## Team\n\nThe team has 5 members.\n\n## Expenses\n\nExpenses are repaid within 30 days.\n"
  conflicts: [[within 10 days, within 30 days]]
- files:
    sauna.md: "# Sauna\n\n## Size\n\nThe room holds 8 people.\n\n## Lost property\n\nLost property is kept for 30 days.\n"
    studio.md: "# Studio\n\n## Size\n\nThe room holds 25 people.\n\n## Lost property\n\nLost property is kept for 90 days.\n"
  conflicts: [[for 30 days, for 90 days]]
