version: 1
domain: clinic
product: a booking and records system for outpatient clinics
actors: [receptionists, nurses, clinic managers]
resources:
  practice:
    kind: tenant
    also: [clinic]
  patient:
    fields:
      full name: {type: string, also: [name, first name, last name]}
      date of birth: {type: date, also: [dob, birthday]}
      insurance number: string
      phone number: string
      preferred language: string
      allergies: array
      high risk: boolean
    filters: [preferred language, high risk, date of birth]
    unique: insurance number
    actions:
      discharge: discharged
      admit: admitted
  doctor:
    also: [physician, clinician, practitioner]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      specialty: {type: string, also: [speciality, specialization]}
      licence number: string
      consultation fee: money
      years of experience: integer
      part time: boolean
    filters: [specialty, part time]
    unique: licence number
    actions:
      suspend: suspended
      reinstate: reinstated
    links: [treatment room]
  treatment room:
    fields:
      room number: string
      floor: integer
      equipment: array
      capacity: integer
      wing: string
      wheelchair accessible: boolean
    filters: [floor, wing, wheelchair accessible]
    unique: room number
    actions:
      close: closed
      reopen: {state: open, also: [open]}
  referral:
    fields:
      specialty: {type: string, also: [speciality]}
      reason: string
      destination hospital: string
      valid until date: {type: date, also: [expiry date]}
      priority: string
      interpreter needed: boolean
    server_fields:
      reference number: string
    filters: [specialty, priority, destination hospital]
    actions:
      accept: accepted
      decline: {state: declined, also: [reject]}
  appointment:
    also: [booking, visit]
    parent: patient
    fields:
      start time: datetime
      duration: integer
      reason: {type: string, also: [purpose]}
      location: string
      urgent: boolean
    server_fields:
      booking code: string
    filters: [start time, urgent]
    actions:
      confirm: confirmed
      cancel: cancelled
  diagnosis:
    parent: patient
    plural: diagnoses
    fields:
      condition: string
      severity: string
      onset date: date
      summary: string
      chronic: boolean
    filters: [severity, chronic]
    actions:
      resolve: resolved
  shift:
    parent: doctor
    fields:
      start time: datetime
      end time: datetime
      department: string
      break length: integer
      overnight: boolean
    filters: [department, overnight]
    actions:
      approve: approved
  consent form:
    kind: singleton
    parent: patient
    fields:
      signing date: date
      witness name: string
      research allowed: boolean
  vitals reading:
    kind: record
    parent: patient
    also: [vital, vital sign]
    fields:
      pulse: {type: integer, also: [heart rate]}
      temperature: number
      blood pressure: string
    server_fields:
      recording time: {type: datetime, also: [recorded at]}
  claims export:
    kind: job
    fields:
      insurer: string
      billing month: string
      file format: string
    server_fields:
      download URL: string
  lab connection:
    kind: credential
    fields:
      lab name: string
      endpoint URL: string
    secret_fields:
      access key: string
