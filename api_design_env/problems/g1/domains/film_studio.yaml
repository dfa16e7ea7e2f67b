version: 1
domain: film_studio
product: a production system for film studios
actors: [producers, production coordinators, assistant directors]
resources:
  studio:
    kind: tenant
  film:
    also: [movie, picture]
    fields:
      working title: string
      genre: string
      budget: money
      runtime in minutes: {type: integer, also: [runtime minutes, runtime]}
      release date: date
      logline: string
      sequel: boolean
    filters: [genre, release date, sequel]
    unique: working title
    actions:
      greenlight: greenlit
      shelve: shelved
    links: [stunt person]
  stunt person:
    plural: stunt people
    fields:
      full name: {type: string, also: [name, first name, last name]}
      union number: string
      specialty: {type: string, also: [speciality, specialization]}
      day rate: money
      height: number
      precision driver: boolean
    filters: [specialty, precision driver]
    unique: union number
    actions:
      engage: engaged
      release: released
  sound stage:
    fields:
      name: string
      floor area: number
      grid height: number
      lot: string
      day rate: money
      water tank: boolean
    filters: [lot, water tank]
    unique: name
    actions:
      rig: rigged
      strike: struck
  prop:
    fields:
      inventory tag: string
      description: string
      period: {type: string, also: [era]}
      replacement cost: money
      quantity: {type: integer, also: [qty]}
      breakaway: boolean
    filters: [period, breakaway]
    unique: inventory tag
    actions:
      rent: rented
      repair: {state: repaired, also: [fix, mend]}
  scene:
    parent: film
    fields:
      slugline: {type: string, also: [heading]}
      page count: number
      shooting date: date
      characters: array
      exterior: boolean
    filters: [shooting date, exterior]
    actions:
      shoot: shot
      omit: {state: omitted, also: [omission]}
  take:
    parent: scene
    fields:
      slate number: integer
      camera: string
      duration: {type: integer, also: [length]}
      remarks: {type: string, also: [notes, comments]}
      sync sound: boolean
    filters: [camera, sync sound]
    actions:
      circle: circled
      reject: {state: rejected, also: [decline, refuse]}
  backdrop:
    parent: sound stage
    also: [backing]
    fields:
      subject: string
      width: number
      height: number
      material: string
      backlit: boolean
    filters: [material, backlit]
    actions:
      hang: hung
      stow: stowed
  screenplay:
    kind: singleton
    parent: film
    also: [script]
    fields:
      writer name: string
      page count: integer
      revision colour: {type: string, also: [revision color]}
  continuity log:
    kind: record
    parent: film
    fields:
      observation: string
      timecode: string
      author name: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  dailies transcode:
    kind: job
    fields:
      footage URL: string
      codec: string
      watermarked: boolean
    server_fields:
      playback URL: string
  footage vault:
    kind: credential
    fields:
      provider name: string
      bucket name: string
    secret_fields:
      secret key: string
