staff:
  receptionist: [member, fitness class, locker rental, coaching session, turnstile entry]
  club manager: [trainer, exercise machine, fitness class, member, billing run, turnstile entry]
  membership adviser: [member, workout plan, locker rental, coaching session, billing run]
  fitness coordinator: [fitness class, trainer, workout plan, exercise machine, coaching session]
outsider:
  physiotherapist: [workout plan, fitness class, coaching session]
device: {name: usage sensor, resource: exercise machine, reports: [usage hours]}
resources:
  member:
    label: full name
    code: fob number
    adds: {phone number: string}
    choices: {tier: [basic, standard, premium]}
    flow: [applied, enrol, enrolled, induct, inducted]
    exit: [decline, declined]
    edits: [tier, guest passes, monthly fee, email address]
    personal: [email address, phone number]
    commercial: [monthly fee]
    bulky: signed agreement
  fitness class:
    label: title
    code: timetable code
    links: [trainer]
    choices: {discipline: [yoga, spinning, pilates, circuits]}
    flow: [scheduled, start, running, finish, finished]
    exit: [cancel, cancelled]
    edits: [start time, capacity, studio name, beginner friendly]
  trainer:
    label: full name
    code: email address
    adds: {home address: string}
    choices: {specialty: [strength, endurance, mobility, rehabilitation]}
    flow: [applied, vet, vetted, certify, certified]
    exit: [decline, declined]
    edits: [specialty, client limit, hourly rate, home address]
    personal: [home address]
    commercial: [hourly rate]
    bulky: diploma scan
  coaching session:
    label: start time
    code: booking number
    links: [member]
    flow: [requested, confirm, confirmed, complete, completed]
    exit: [cancel, cancelled]
    edits: [start time, duration, price]
    personal: [client name]
    commercial: [price]
  workout plan:
    label: title
    code: plan number
    links: [trainer]
    choices: {goal: [weight loss, strength, endurance, mobility]}
    flow: [drafted, start, active, complete, completed]
    exit: [abandon, abandoned]
    edits: [goal, weekly frequency, start date, supervised]
    bulky: demonstration video
  exercise machine:
    label: serial number
    code: serial number
    adds: {usage hours: number, purchase price: money}
    choices: {muscle group: [legs, chest, back, core]}
    flow: [delivered, install, installed, commission, in service]
    exit: [reject, rejected]
    edits: [usage hours, maximum load, leased]
    commercial: [purchase price]
    bulky: service manual
  locker rental:
    label: door number
    code: agreement number
    choices: {changing area: [men, women, family]}
    flow: [reserved, activate, active, terminate, terminated]
    exit: [cancel, cancelled]
    edits: [expiry date, towel service, door number, deposit]
    commercial: [deposit]
  turnstile entry:
    label: recording time
    choices: {direction: [inbound, outbound], access method: [fob, app, day pass]}
  billing run:
    label: collection date
    commercial: [total collected]
