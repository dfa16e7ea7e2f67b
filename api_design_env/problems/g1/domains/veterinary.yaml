version: 1
domain: veterinary
product: a practice management system for veterinary surgeries
actors: [veterinary nurses, receptionists, practice managers]
resources:
  veterinary group:
    kind: tenant
  pet:
    also: [animal, patient]
    fields:
      name: string
      microchip number: string
      species: string
      breed: string
      date of birth: {type: date, also: [dob, birthday, birth date]}
      weight: {type: number, also: [mass]}
      neutered: boolean
    filters: [species, breed, neutered]
    unique: microchip number
    actions:
      admit: {state: admitted, also: [admission]}
      discharge: discharged
  owner:
    also: [keeper, client]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      email address: {type: string, also: [email]}
      phone number: {type: string, also: [telephone, mobile]}
      postcode: {type: string, also: [postal code, zip code]}
      discount rate: number
      breeder: boolean
    filters: [postcode, breeder]
    unique: email address
    actions:
      verify: {state: verified, also: [validate]}
      bar: {state: barred, also: [ban, block]}
    links: [pet]
  kennel:
    also: [cage]
    fields:
      door label: string
      ward: string
      size: string
      floor area: number
      nightly rate: money
      heated: boolean
    filters: [ward, size, heated]
    unique: door label
    actions:
      disinfect: disinfected
      occupy: occupied
  medicine:
    also: [drug, medication]
    fields:
      product code: string
      name: string
      dosage form: string
      strength: number
      unit price: money
      controlled: boolean
    filters: [dosage form, controlled]
    unique: product code
    actions:
      recall: recalled
      discontinue: {state: discontinued, also: [retire]}
  vaccination:
    parent: pet
    also: [immunisation, immunization]
    fields:
      disease: string
      batch number: string
      due date: {type: date, also: [deadline]}
      dose: number
      booster: boolean
    filters: [disease, due date]
    actions:
      administer: administered
      defer: {state: deferred, also: [postpone]}
  prescription:
    parent: pet
    fields:
      active ingredient: string
      dosage: string
      refill count: integer
      expiry date: {type: date, also: [expiration date, expires at]}
      instructions: string
    filters: [active ingredient, expiry date]
    actions:
      dispense: dispensed
      revoke: {state: revoked, also: [revocation]}
  home visit:
    parent: owner
    also: [house call]
    fields:
      start time: {type: datetime, also: [starts at]}
      street address: {type: string, also: [address]}
      reason: {type: string, also: [cause]}
      callout fee: money
      emergency: boolean
    filters: [start time, emergency]
    actions:
      confirm: {state: confirmed, also: [acknowledge]}
      complete: {state: completed, also: [finish]}
  diet plan:
    kind: singleton
    parent: pet
    fields:
      food brand: string
      daily ration: number
      target weight: number
  clinical note:
    kind: record
    parent: pet
    fields:
      findings: string
      temperature: number
      author name: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  radiograph analysis:
    kind: job
    plural: radiograph analyses
    fields:
      image URL: string
      body region: string
      urgent: boolean
    server_fields:
      findings: string
  wholesaler account:
    kind: credential
    fields:
      supplier name: string
      username: {type: string, also: [login]}
    secret_fields:
      password: string
