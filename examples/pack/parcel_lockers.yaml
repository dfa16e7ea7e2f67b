version: 3
id: parcel_lockers
level: 3
brief: |
  We run the parcel lockers of a housing estate.

  {model}

  {roles}
model:
  resident:
    fields:
      name: required
      phone number: label personal
  parcel:
    permanent: true
    fields:
      tracking code: unique, required
      pickup code: unique, server, secret
      resident: link, required
      size: small|large, required
    transitions:
      store: announced -> stored
      collect: stored -> collected
roles:
  courier:
    rules: [never reads personal]
  caretaker:
journeys:
  - says: A courier scans a tracking code, reads the parcel's size and its resident's name, and stores it.
    by: courier
    about: parcel
    holds: tracking code
    steps:
      - read; shows size, resident.name
      - action store
  - says: The caretaker lists the parcels by status, with each resident's name and phone number.
    by: caretaker
    about: parcel
    steps:
      - list; shows resident.name, resident.phone number; filters status
  - says: Given only a pickup code, the caretaker marks its parcel as collected.
    by: caretaker
    about: parcel
    holds: pickup code
    steps:
      - action collect
