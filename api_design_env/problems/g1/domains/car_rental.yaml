version: 1
domain: car_rental
product: a fleet and booking system for car rental firms
actors: [counter agents, fleet managers, branch supervisors]
resources:
  franchise:
    kind: tenant
  rental:
    also: [hire, booking]
    fields:
      pickup time: datetime
      return time: datetime
      car group: string
      daily rate: money
      mileage allowance: integer
      one way: boolean
    server_fields:
      agreement number: string
    filters: [pickup time, car group, one way]
    actions:
      extend: {state: extended, also: [extension]}
      close: {state: closed, also: [closure]}
    links: [extra]
  vehicle:
    also: [car]
    fields:
      number plate: {type: string, also: [license plate, registration]}
      manufacturer: {type: string, also: [make, maker]}
      model: string
      transmission: {type: string, also: [gearbox]}
      seat count: integer
      mileage: {type: integer, also: [odometer]}
      electric: boolean
    filters: [manufacturer, transmission, electric]
    unique: number plate
    actions:
      valet: {state: valeted, also: [clean]}
      retire: {state: retired, also: [decommission]}
  renter:
    also: [hirer]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      licence number: {type: string, also: [license number]}
      date of birth: {type: date, also: [dob, birthday, birth date]}
      country: string
      penalty points: integer
      corporate: boolean
    filters: [country, corporate]
    unique: licence number
    actions:
      verify: {state: verified, also: [validate]}
      blacklist: blacklisted
  extra:
    also: [addon]
    fields:
      name: string
      category: string
      daily price: money
      stock count: integer
      description: string
      taxable: boolean
    filters: [category, taxable]
    unique: name
    actions:
      promote: promoted
      discontinue: {state: discontinued, also: [retire]}
  additional driver:
    parent: rental
    fields:
      full name: {type: string, also: [name, first name, last name]}
      licence number: {type: string, also: [license number]}
      issuing country: string
      date of birth: {type: date, also: [dob, birthday, birth date]}
      underage: boolean
    filters: [issuing country, underage]
    actions:
      authorise: {state: authorised, also: [authorize]}
      decline: {state: declined, also: [reject, refuse]}
  traffic fine:
    parent: rental
    also: [ticket]
    fields:
      offence date: {type: date, also: [offense date]}
      amount: money
      issuing authority: string
      notice number: string
      location: string
    filters: [offence date, issuing authority]
    actions:
      contest: contested
      pay: paid
  dent:
    parent: vehicle
    fields:
      panel: string
      severity: string
      diameter: number
      photo URL: string
      estimated cost: money
    filters: [panel, severity]
    actions:
      assess: assessed
      repair: {state: repaired, also: [fix, mend]}
  damage waiver:
    kind: singleton
    parent: rental
    fields:
      cover level: string
      excess: {type: money, also: [deductible]}
      glass included: boolean
  odometer reading:
    kind: record
    parent: vehicle
    fields:
      distance: {type: integer, also: [mileage]}
      fuel level: number
      location: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  fleet valuation:
    kind: job
    fields:
      effective date: date
      depreciation method: string
      car groups: array
    server_fields:
      total value: money
  toll account:
    kind: credential
    fields:
      operator name: string
      username: {type: string, also: [login]}
    secret_fields:
      password: string
