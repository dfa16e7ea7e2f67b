version: 1
domain: sports_league
product: a competition management system for amateur sports leagues
actors: [league secretaries, competition managers, registrars]
resources:
  league:
    kind: tenant
    also: [association]
  team:
    also: [side]
    fields:
      name: string
      division: string
      age group: string
      kit colour: {type: string, also: [kit color]}
      founding year: integer
      reserves: boolean
    filters: [division, age group, reserves]
    unique: name
    actions:
      promote: promoted
      relegate: relegated
  tournament:
    also: [competition, cup]
    fields:
      title: {type: string, also: [name]}
      season: string
      format: string
      entry fee: money
      round count: integer
      invitational: boolean
    filters: [season, format, invitational]
    unique: title
    actions:
      seed: seeded
      conclude: {state: concluded, also: [conclusion]}
    links: [team]
  referee:
    also: [umpire, official]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      badge number: string
      grade: string
      region: string
      match fee: money
      years of experience: integer
      trainee: boolean
    filters: [grade, region]
    unique: badge number
    actions:
      accredit: accredited
      suspend: {state: suspended, also: [suspension]}
  stadium:
    plural: stadiums
    also: [ground, venue]
    fields:
      name: string
      town: string
      capacity: integer
      surface: string
      hire fee: money
      floodlit: boolean
    filters: [town, surface, floodlit]
    unique: name
    actions:
      inspect: inspected
      close: {state: closed, also: [closure]}
  player:
    parent: team
    also: [athlete]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      shirt number: {type: integer, also: [jersey number]}
      position: string
      date of birth: {type: date, also: [dob, birthday, birth date]}
      captain: boolean
    server_fields:
      registration number: string
    filters: [position, captain]
    actions:
      bench: benched
      transfer: transferred
  fixture:
    parent: tournament
    also: [match, game]
    fields:
      kickoff time: datetime
      round: integer
      home side: string
      away side: string
      televised: boolean
    filters: [kickoff time, round]
    actions:
      postpone: {state: postponed, also: [defer]}
      abandon: {state: abandoned, also: [abort]}
  sanction:
    parent: player
    also: [penalty]
    fields:
      offence: {type: string, also: [offense]}
      incident date: date
      ban length: integer
      fine amount: money
      remarks: {type: string, also: [notes, comments]}
    filters: [offence, incident date]
    actions:
      uphold: upheld
      overturn: overturned
  crest:
    kind: singleton
    parent: team
    also: [emblem]
    fields:
      image URL: string
      motto: string
      adoption year: integer
  points deduction:
    kind: record
    parent: team
    fields:
      amount: integer
      reason: {type: string, also: [cause]}
      ruling date: date
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  knockout draw:
    kind: job
    fields:
      entrants: array
      first round date: date
      seeded: boolean
    server_fields:
      bracket URL: string
  scoreboard link:
    kind: credential
    fields:
      provider name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      access token: string
