version: 1
domain: school
product: an administration system for primary schools
actors: [administrators, head teachers, office clerks]
resources:
  school:
    kind: tenant
  child:
    plural: children
    also: [pupil, student]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      date of birth: {type: date, also: [dob, birthday, birth date]}
      admission number: string
      year group: {type: integer, also: [grade]}
      home language: string
      allergies: array
      free meals: boolean
    filters: [year group, home language, free meals]
    unique: admission number
    actions:
      enrol: enrolled
      exclude: {state: excluded, also: [exclusion]}
  class:
    also: [course]
    fields:
      name: string
      subject: string
      academic year: string
      capacity: integer
      room number: string
      elective: boolean
    filters: [subject, academic year, elective]
    unique: name
    actions:
      start: {state: started, also: [begin]}
      disband: disbanded
    links: [child]
  tutor:
    fields:
      full name: {type: string, also: [name, first name, last name]}
      staff number: string
      department: string
      qualifications: array
      weekly hours: number
      part time: boolean
    filters: [department, part time]
    unique: staff number
    actions:
      vet: vetted
      suspend: {state: suspended, also: [suspension]}
  field trip:
    also: [excursion, outing]
    fields:
      title: {type: string, also: [name]}
      destination: string
      departure date: date
      cost: {type: money, also: [price]}
      place limit: integer
      overnight: boolean
    filters: [destination, departure date, overnight]
    actions:
      authorise: {state: authorised, also: [authorize]}
      postpone: {state: postponed, also: [defer]}
  guardian:
    parent: child
    also: [carer]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      relationship: string
      phone number: {type: string, also: [telephone, mobile]}
      email address: {type: string, also: [email]}
      emergency contact: boolean
    filters: [relationship, emergency contact]
    actions:
      verify: {state: verified, also: [validate]}
      restrict: restricted
  absence:
    parent: child
    fields:
      start date: date
      school days: integer
      reason: {type: string, also: [cause]}
      remarks: {type: string, also: [comments]}
      doctor note: boolean
    filters: [start date, reason]
    actions:
      excuse: excused
      escalate: escalated
  assignment:
    parent: class
    also: [homework]
    fields:
      title: {type: string, also: [name]}
      instructions: string
      due date: {type: date, also: [deadline]}
      maximum mark: integer
      group work: boolean
    filters: [due date, group work]
    actions:
      publish: {state: published, also: [publication]}
      grade: graded
  learning plan:
    kind: singleton
    parent: child
    fields:
      goals: array
      support level: string
      review date: date
  merit award:
    kind: record
    parent: child
    fields:
      points: integer
      reason: {type: string, also: [cause]}
      teacher name: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  timetable build:
    kind: job
    fields:
      term name: string
      daily periods: integer
      keep rooms: boolean
    server_fields:
      clash count: integer
  portal account:
    kind: credential
    fields:
      provider name: string
      username: {type: string, also: [login]}
    secret_fields:
      password: string
