staff:
  receptionist: [appointment, patient, doctor, treatment room, referral, shift]
  nurse: [patient, vitals reading, diagnosis, appointment, treatment room]
  clinic manager: [doctor, shift, treatment room, appointment, claims export]
  medical secretary: [referral, patient, diagnosis, vitals reading, claims export]
outsider:
  insurance assessor: [appointment, referral, doctor]
device: {name: room sensor, resource: treatment room, reports: [occupied, temperature]}
resources:
  appointment:
    label: booking code
    code: booking code
    links: [doctor, treatment room]
    adds: {fee: money}
    flow: [requested, confirm, confirmed, complete, completed]
    exit: [cancel, cancelled]
    edits: [start time, duration, urgent, fee]
    commercial: [fee]
  patient:
    label: full name
    code: insurance number
    adds: {text reminders: boolean}
    flow: [registered, admit, admitted, discharge, discharged]
    exit: [deregister, deregistered]
    edits: [preferred language, text reminders, phone number, high risk]
    personal: [date of birth, phone number, allergies, high risk]
    bulky: scanned notes
  doctor:
    label: full name
    code: licence number
    adds: {home phone: string}
    flow: [applied, vet, vetted, appoint, appointed]
    exit: [decline, declined]
    edits: [specialty, part time, consultation fee, home phone]
    personal: [home phone]
    commercial: [consultation fee]
    bulky: licence scan
  referral:
    label: reference number
    code: reference number
    links: [patient, doctor]
    choices: {priority: [routine, urgent, emergency]}
    flow: [submitted, triage, triaged, accept, accepted]
    exit: [decline, declined]
    edits: [priority, destination hospital, valid until date, interpreter needed]
    bulky: signed letter
  diagnosis:
    label: condition
    code: case number
    links: [doctor]
    choices: {severity: [mild, moderate, severe]}
    flow: [provisional, confirm, confirmed, resolve, resolved]
    exit: [retract, retracted]
    edits: [severity, onset date, chronic, summary]
    personal: [summary]
    bulky: imaging study
  treatment room:
    label: room number
    code: room number
    adds: {occupied: boolean, temperature: number}
    flow: [fitted out, inspect, inspected, commission, in service]
    exit: [mothball, mothballed]
    edits: [capacity, wheelchair accessible, occupied, temperature]
  shift:
    label: start time
    code: rota number
    adds: {hourly rate: money}
    choices: {department: [general practice, minor injuries, paediatrics]}
    flow: [proposed, approve, approved, publish, published]
    exit: [cancel, cancelled]
    edits: [start time, end time, break length, hourly rate]
    commercial: [hourly rate]
  vitals reading:
    label: recording time
  claims export:
    label: billing month
    choices: {file format: [csv, xml, edi]}
