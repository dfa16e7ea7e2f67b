version: 2
id: parcel_lockers
level: 3
brief: |
  We run the parcel lockers of a housing estate.

  {model}

  {roles}

  A pickup code opens a locker, so it is a secret. Every parcel stays on record.
model:
  resident:
    fields:
      name: {required: true}
      phone number: {label: personal}
  parcel:
    permanent: true
    fields:
      tracking code: {unique: true, required: true}
      pickup code: {unique: true, server: true, secret: true}
      resident: {link: resident, required: true}
      size: {choices: [small, large], required: true}
      status: {choices: [announced, stored, collected]}
    transitions:
      store: {from: [announced], to: stored}
      collect: {from: [stored], to: collected}
roles:
  courier:
    may_not_see: [resident.phone number]
  caretaker:
journeys:
  - says: A courier scans a tracking code, reads the parcel's size and its resident's name, and stores it.
    roles: [courier]
    about: parcel
    holds: [tracking code]
    steps:
      - {do: see, shows: [size, resident.name]}
      - {do: move, verb: store}
  - says: The caretaker lists the parcels by status, with each resident's name and phone number.
    roles: [caretaker]
    about: parcel
    steps:
      - {do: list, shows: [resident.name, resident.phone number], filters: [status]}
  - says: Given only a pickup code, the caretaker marks its parcel as collected.
    roles: [caretaker]
    about: parcel
    holds: [pickup code]
    steps:
      - {do: move, verb: collect}
