version: 1
domain: theatre
product: a production and box office system for theatres
actors: [stage managers, producers, house managers]
resources:
  playhouse:
    kind: tenant
  play:
    also: [production, show]
    fields:
      title: {type: string, also: [name]}
      playwright: string
      genre: string
      running minutes: integer
      content warnings: array
      touring: boolean
    filters: [playwright, genre, touring]
    unique: title
    actions:
      premiere: premiered
      close: {state: closed, also: [closure]}
    links: [performer]
  performer:
    also: [actor]
    fields:
      stage name: string
      union number: string
      voice range: string
      agent name: string
      weekly fee: money
      height: number
      understudy: boolean
    filters: [voice range, understudy]
    unique: union number
    actions:
      audition: auditioned
      engage: engaged
  auditorium:
    plural: auditoria
    also: [hall]
    fields:
      name: string
      seat count: {type: integer, also: [capacity]}
      stage layout: string
      proscenium width: number
      hire fee: money
      hearing loop: boolean
    filters: [stage layout, hearing loop]
    unique: name
    actions:
      close: {state: closed, also: [closure]}
      reopen: {state: open, also: [open]}
  costume:
    also: [outfit]
    fields:
      wardrobe tag: string
      description: string
      period: {type: string, also: [era]}
      size: string
      piece count: integer
      hired: boolean
    filters: [period, size, hired]
    unique: wardrobe tag
    actions:
      fit: fitted
      launder: laundered
  performance:
    parent: play
    fields:
      curtain time: datetime
      ticket price: money
      interval in minutes: {type: integer, also: [interval minutes, interval]}
      captioned: boolean
      matinee: boolean
    filters: [curtain time, matinee]
    actions:
      announce: announced
      cancel: {state: cancelled, also: [call off]}
  rehearsal:
    parent: play
    fields:
      call time: datetime
      duration: {type: integer, also: [length]}
      studio name: string
      scenes: array
      full dress: boolean
    filters: [call time, full dress]
    actions:
      confirm: {state: confirmed, also: [acknowledge]}
      postpone: {state: postponed, also: [defer]}
  lighting cue:
    parent: play
    fields:
      sequence number: number
      trigger line: string
      fade seconds: number
      act: integer
      blackout: boolean
    filters: [act, blackout]
    actions:
      plot: plotted
      cut: cut
  playbill:
    kind: singleton
    parent: play
    also: [programme, program]
    fields:
      director note: string
      page count: integer
      cover price: money
  nightly return:
    kind: record
    parent: play
    fields:
      tickets sold: integer
      gross takings: money
      remarks: {type: string, also: [notes, comments]}
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  surtitle translation:
    kind: job
    fields:
      script URL: string
      target language: string
      line length: integer
    server_fields:
      download URL: {type: string, also: [file URL, download link]}
  ticketing agent:
    kind: credential
    fields:
      company name: string
      venue code: string
    secret_fields:
      API key: {type: string, also: [access key]}
