version: 1
domain: gym
product: a membership and class booking system for gyms
actors: [receptionists, club managers, membership advisers]
resources:
  gym:
    kind: tenant
    also: [club]
  member:
    fields:
      full name: {type: string, also: [name, first name, last name]}
      fob number: string
      email address: {type: string, also: [email]}
      tier: string
      monthly fee: money
      guest passes: integer
      off peak: boolean
    filters: [tier, off peak]
    unique: fob number
    actions:
      freeze: {state: frozen, also: [pause]}
      ban: {state: banned, also: [bar, block]}
  fitness class:
    fields:
      title: string
      discipline: string
      start time: {type: datetime, also: [starts at]}
      capacity: integer
      studio name: string
      beginner friendly: boolean
    filters: [discipline, start time, beginner friendly]
    actions:
      start: {state: started, also: [begin]}
      cancel: {state: cancelled, also: [call off]}
    links: [member]
  trainer:
    also: [coach, instructor]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      email address: {type: string, also: [email]}
      specialty: {type: string, also: [speciality, specialization]}
      certifications: array
      hourly rate: {type: money, also: [hourly wage]}
      client limit: integer
      freelance: boolean
    filters: [specialty, freelance]
    unique: email address
    actions:
      certify: {state: certified, also: [accredit]}
      suspend: {state: suspended, also: [suspension]}
  exercise machine:
    also: [equipment]
    fields:
      serial number: string
      manufacturer: {type: string, also: [make, maker]}
      muscle group: string
      maximum load: number
      purchase date: date
      leased: boolean
    filters: [manufacturer, muscle group, leased]
    unique: serial number
    actions:
      service: serviced
      retire: {state: retired, also: [decommission]}
  workout plan:
    parent: member
    also: [programme, program]
    fields:
      title: {type: string, also: [name]}
      goal: string
      weekly frequency: integer
      start date: date
      supervised: boolean
    filters: [goal, supervised]
    actions:
      pause: {state: paused, also: [hold]}
      complete: {state: completed, also: [finish]}
  locker rental:
    parent: member
    fields:
      door number: string
      changing area: string
      deposit: money
      expiry date: {type: date, also: [expiration date, expires at]}
      towel service: boolean
    filters: [changing area, expiry date]
    actions:
      renew: renewed
      terminate: {state: terminated, also: [end]}
  coaching session:
    parent: trainer
    fields:
      client name: string
      start time: {type: datetime, also: [starts at]}
      duration: {type: integer, also: [length]}
      price: money
      trial: boolean
    filters: [start time, trial]
    actions:
      confirm: {state: confirmed, also: [acknowledge]}
      postpone: {state: postponed, also: [defer]}
  health questionnaire:
    kind: singleton
    parent: member
    fields:
      conditions: array
      emergency contact: string
      doctor clearance: boolean
  turnstile entry:
    kind: record
    parent: member
    also: [visit]
    fields:
      gate name: string
      direction: string
      access method: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  billing run:
    kind: job
    fields:
      collection date: date
      tiers: array
      arrears included: boolean
    server_fields:
      total collected: money
  wearable integration:
    kind: credential
    fields:
      vendor name: string
      callback URL: string
    secret_fields:
      client secret: string
