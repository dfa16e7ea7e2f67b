version: 1
domain: recruiting
product: an applicant tracking system for recruitment teams
actors: [recruiters, hiring managers, talent coordinators]
resources:
  employer:
    kind: tenant
  candidate:
    also: [applicant]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      email address: {type: string, also: [email]}
      location: string
      skills: array
      years of experience: integer
      expected salary: money
      visa needed: boolean
    filters: [location, visa needed]
    unique: email address
    actions:
      shortlist: shortlisted
      hire: {state: hired, also: [employ]}
  vacancy:
    also: [opening, position]
    fields:
      title: {type: string, also: [name]}
      department: string
      location: string
      salary ceiling: money
      headcount: integer
      remote: boolean
    server_fields:
      requisition number: string
    filters: [department, location, remote]
    actions:
      advertise: advertised
      fill: filled
  talent pool:
    fields:
      name: string
      discipline: string
      seniority: string
      target size: integer
      description: string
      confidential: boolean
    filters: [discipline, seniority, confidential]
    unique: name
    actions:
      activate: {state: active, also: [enable]}
      freeze: frozen
    links: [candidate]
  career fair:
    fields:
      name: string
      city: string
      start date: date
      stand cost: money
      expected attendance: integer
      virtual: boolean
    filters: [city, start date, virtual]
    unique: name
    actions:
      confirm: {state: confirmed, also: [acknowledge]}
      postpone: {state: postponed, also: [defer]}
  interview:
    parent: candidate
    fields:
      start time: {type: datetime, also: [starts at]}
      duration: {type: integer, also: [length]}
      format: string
      panellists: {type: array, also: [panelists, interviewers]}
      location: string
    filters: [start time, format]
    actions:
      conduct: conducted
      cancel: {state: cancelled, also: [call off]}
  offer:
    parent: candidate
    fields:
      salary: money
      bonus: money
      start date: date
      expiry date: {type: date, also: [expiration date, expires at]}
      relocation: boolean
    filters: [start date, relocation]
    actions:
      accept: accepted
      rescind: {state: rescinded, also: [rescission, revoke]}
  selection criterion:
    parent: vacancy
    plural: selection criteria
    fields:
      description: string
      category: string
      weighting: {type: number, also: [weight]}
      pass mark: integer
      essential: boolean
    filters: [category, essential]
    actions:
      adopt: adopted
      waive: {state: waived, also: [waiver, forgive]}
  resume:
    kind: singleton
    parent: candidate
    also: [CV]
    fields:
      headline: string
      file URL: string
      language: string
  screening note:
    kind: record
    parent: candidate
    fields:
      author name: string
      verdict: string
      score: integer
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  background check:
    kind: job
    fields:
      subject name: string
      country: string
      criminal history: boolean
    server_fields:
      outcome: {type: string, also: [result]}
  jobsite account:
    kind: credential
    fields:
      board name: string
      username: {type: string, also: [login]}
    secret_fields:
      password: string
