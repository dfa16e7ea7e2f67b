version: 2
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
      name: {required: true}
      phone number: string
  bike:
    also: [bicycle]
    fields:
      owner: {link: owner, required: true}
      make: {required: true}
      colour: {also: [color]}
  repair:
    fields:
      ticket code: {unique: true, server: true}
      bike: {link: bike, required: true}
      fault: {required: true}
      price: money
      bench notes: string
      status: {choices: [waiting, ready, collected]}
    transitions:
      finish: {from: [waiting], to: ready}
      release: {from: [ready], to: collected}
roles:
  customer:
    may_not_see: [repair.bench notes]
    may_not_set: [repair.price]
    may_not_move: [repair.finish, repair.release]
  mechanic:
journeys:
  - says: A customer has only the ticket code on the stub, and wants to see the repair's status and price.
    roles: [customer]
    about: repair
    holds: [ticket code]
    steps:
      - {do: see, shows: [status, price]}
  - says: >-
      A mechanic, with nothing in hand but tea, lists the repairs by status. Each row shows the
      fault, the bike's make and its owner's name. The mechanic picks one and finishes it.
    roles: [mechanic]
    about: repair
    steps:
      - {do: list, shows: [fault, bike.make, bike.owner.name], filters: [status]}
      - {do: move, verb: finish}
  - says: >-
      Going by just the ticket code taped to the saddle, a mechanic reads a repair's fault and bench
      notes, then changes its price and bench notes.
    roles: [mechanic]
    about: repair
    holds: [ticket code]
    steps:
      - {do: see, shows: [fault, bench notes]}
      - {do: edit, sets: [price, bench notes]}
