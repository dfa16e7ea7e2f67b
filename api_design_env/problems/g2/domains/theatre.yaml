staff:
  stage manager: [rehearsal, lighting cue, performance, costume, performer, play]
  producer: [play, performer, performance, nightly return, surtitle translation, auditorium]
  house manager: [performance, auditorium, nightly return, surtitle translation]
  technical director: [lighting cue, auditorium, rehearsal, costume, play]
outsider:
  festival programmer: [play, performance, auditorium]
device: {name: door scanner, resource: performance, reports: [admissions]}
resources:
  performance:
    label: curtain time
    code: box office code
    links: [auditorium]
    adds: {admissions: integer, running cost: money}
    flow: [planned, announce, announced, stage, staged]
    exit: [cancel, cancelled]
    edits: [curtain time, ticket price, admissions, running cost]
    commercial: [running cost]
    bulky: archive recording
  play:
    label: title
    code: title
    adds: {royalty rate: number}
    choices: {genre: [drama, comedy, musical, pantomime]}
    flow: [proposed, cast, in rehearsal, premiere, premiered]
    exit: [shelve, shelved]
    edits: [running minutes, genre, touring, royalty rate]
    commercial: [royalty rate]
    bulky: script
  performer:
    label: stage name
    code: union number
    adds: {legal name: string, phone number: string}
    choices: {voice range: [soprano, alto, tenor, bass]}
    flow: [shortlisted, audition, auditioned, engage, engaged]
    exit: [reject, rejected]
    edits: [agent name, understudy, weekly fee, phone number]
    personal: [legal name, phone number, height]
    commercial: [weekly fee]
    bulky: showreel
  rehearsal:
    label: call time
    code: call sheet number
    flow: [pencilled, confirm, confirmed, hold, held]
    exit: [cancel, cancelled]
    edits: [call time, duration, studio name, full dress]
  costume:
    label: description
    code: wardrobe tag
    links: [play, performer]
    adds: {wearer measurements: string, replacement cost: money}
    choices: {size: [small, medium, large]}
    flow: [requested, fit, fitted, issue, issued]
    exit: [scrap, scrapped]
    edits: [description, size, piece count, replacement cost]
    personal: [wearer measurements]
    commercial: [replacement cost]
    bulky: design sketch
  auditorium:
    label: name
    code: name
    choices: {stage layout: [proscenium, thrust, in the round, traverse]}
    flow: [dark, inspect, inspected, open, in use]
    exit: [mothball, mothballed]
    edits: [seat count, stage layout, hearing loop, hire fee]
    commercial: [hire fee]
    bulky: seating plan
  lighting cue:
    label: trigger line
    code: cue code
    flow: [drafted, plot, plotted, approve, approved]
    exit: [drop, dropped]
    edits: [fade seconds, trigger line, sequence number, blackout]
  nightly return:
    label: recording time
    adds: {performance date: date}
    commercial: [gross takings]
  surtitle translation:
    label: target language
