staff:
  production planner: [work order, routing step, machine, die, capacity simulation]
  shift supervisor: [machinist, machine, work order, routing step, downtime event, nonconformance]
  quality engineer: [nonconformance, work order, die, axis, machinist]
  maintenance engineer: [machine, axis, die, downtime event, capacity simulation]
outsider:
  customer auditor: [work order, nonconformance, die]
device: {name: spindle monitor, resource: machine, reports: [spindle speed, running hours]}
resources:
  work order:
    label: traveller number
    code: traveller number
    adds: {quoted price: money, buyer phone: string}
    choices: {priority: [low, normal, rush]}
    flow: [planned, release, released, complete, completed]
    exit: [cancel, cancelled]
    edits: [quantity, due date, priority, quoted price]
    personal: [buyer phone]
    commercial: [quoted price]
    bulky: part drawing
  machine:
    label: asset tag
    code: asset tag
    adds: {running hours: number, hourly rate: money}
    flow: [delivered, install, installed, commission, in service]
    exit: [reject, rejected]
    edits: [work cell, spindle speed, running hours, hourly rate]
    commercial: [hourly rate]
    bulky: service manual
  machinist:
    label: full name
    code: badge number
    adds: {phone number: string}
    choices: {shift: [early, late, night]}
    flow: [hired, train, trained, certify, certified]
    exit: [dismiss, dismissed]
    edits: [shift, apprentice, pay grade, phone number]
    personal: [pay grade, phone number]
  routing step:
    label: process
    code: operation code
    links: [machine, machinist]
    choices: {process: [turning, milling, grinding, pressing]}
    flow: [queued, start, running, finish, finished]
    exit: [skip, skipped]
    edits: [sequence number, setup minutes, instructions, outsourced]
  nonconformance:
    label: description
    code: report number
    links: [machine]
    adds: {scrap cost: money}
    choices: {severity: [minor, major, critical]}
    flow: [raised, contain, contained, close, closed]
    exit: [waive, waived]
    edits: [severity, affected quantity, root cause, scrap cost]
    commercial: [scrap cost]
    bulky: inspection report
  die:
    label: tool number
    code: tool number
    adds: {replacement cost: money}
    flow: [received, test, tested, approve, approved]
    exit: [scrap, scrapped]
    edits: [storage rack, stroke limit, replacement cost]
    commercial: [replacement cost]
    bulky: CAD model
  axis:
    label: letter
    code: drive serial number
    choices: {drive method: [ball screw, linear motor, rack and pinion, worm gear]}
    flow: [fitted, calibrate, calibrated, enable, enabled]
    exit: [condemn, condemned]
    edits: [travel, maximum feed, drive method]
  downtime event:
    label: fault code
  capacity simulation:
    label: start date
