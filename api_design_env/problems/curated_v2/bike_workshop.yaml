version: 3
id: bike_workshop
level: 2
brief: |
  Hello! I mend bicycles under the railway arch, and the phone only ever rings when I have both
  hands in a chain. Could people please look up their own repairs?

  My shoebox holds three kinds of card, and each can have an id from the computer. An owner has a
  name and a phone number. A bike has an owner, a make and a colour. A repair has a bike, a fault,
  a price, our bench notes and a unique ticket code, which the computer makes up and we print on
  the stub. The phone number, colour, price and bench notes can be blank; the rest can't.

  A repair's status is waiting until we finish it, then ready until we release it, then collected.

  You're either a mechanic or a customer. A customer may not finish or release a repair, or set its
  price, and must never see the bench notes. We are very frank in the bench notes.
model:
  owner:
    fields:
      name: required
      phone number: string
  bike:
    also: bicycle
    fields:
      owner: link, required
      make: required
      colour: also color
  repair:
    fields:
      ticket code: unique, server
      bike: link, required
      fault: required
      price: money
      bench notes: string
      status: waiting|ready|collected
    transitions:
      finish: waiting -> ready
      release: ready -> collected
roles:
  customer:
    record: owner
    rules:
      - never reads repair.bench notes
      - never writes repair.price, repair.finish, repair.release
  mechanic:
journeys:
  - says: A customer has only the ticket code on the stub, and wants to see the repair's status and price.
    by: customer
    about: repair
    holds: ticket code
    steps:
      - read; shows status, price
  - says: >-
      A mechanic, with nothing in hand but tea, lists the repairs by status. Each row shows the
      fault, the bike's make and its owner's name. The mechanic picks one and finishes it.
    by: mechanic
    about: repair
    steps:
      - list; shows fault, bike.make, bike.owner.name; filters status
      - action finish
  - says: >-
      Going by just the ticket code taped to the saddle, a mechanic reads a repair's fault and bench
      notes, then changes its price and bench notes.
    by: mechanic
    about: repair
    holds: ticket code
    steps:
      - read; shows fault, bench notes
      - update; sets price, bench notes
