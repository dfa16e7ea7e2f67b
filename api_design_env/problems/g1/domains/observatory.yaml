version: 1
domain: observatory
product: a scheduling system for astronomical observatories
actors: [astronomers, night operators, support scientists]
resources:
  observatory:
    kind: tenant
  telescope:
    fields:
      name: string
      aperture: number
      focal length: number
      mount: string
      dome: string
      robotic: boolean
    filters: [mount, dome, robotic]
    unique: name
    actions:
      park: parked
      collimate: collimated
    links: [observing proposal]
  observing proposal:
    fields:
      title: {type: string, also: [name]}
      principal investigator: string
      semester: string
      science category: string
      requested hours: number
      time critical: boolean
    server_fields:
      programme code: {type: string, also: [program code]}
    filters: [semester, science category, time critical]
    unique: title
    actions:
      award: awarded
      decline: {state: declined, also: [reject, refuse]}
  nebula:
    plural: nebulae
    fields:
      designation: string
      constellation: string
      right ascension: {type: number, also: [RA]}
      declination: {type: number, also: [dec]}
      magnitude: number
      planetary: boolean
    filters: [constellation, planetary]
    unique: designation
    actions:
      prioritise: {state: prioritised, also: [prioritize]}
      classify: classified
  spectrograph:
    also: [spectrometer]
    fields:
      name: string
      waveband: string
      resolving power: integer
      slit width: number
      detector: string
      fibre fed: {type: boolean, also: [fiber fed]}
    filters: [waveband, detector, fibre fed]
    unique: name
    actions:
      cool: cooled
      calibrate: calibrated
  exposure:
    parent: observing proposal
    also: [frame]
    fields:
      target name: string
      passband: string
      integration seconds: number
      start time: {type: datetime, also: [starts at]}
      guided: boolean
    filters: [passband, start time]
    actions:
      queue: queued
      abort: {state: aborted, also: [abandon]}
  mirror segment:
    parent: telescope
    fields:
      serial number: string
      coating: string
      reflectivity: number
      ring: integer
      installation date: date
    filters: [coating, ring]
    actions:
      align: aligned
      recoat: recoated
  spectrum:
    parent: nebula
    plural: spectra
    fields:
      central wavelength: number
      signal to noise: number
      observation date: date
      file URL: string
      flux calibrated: boolean
    filters: [observation date, flux calibrated]
    actions:
      reduce: {state: reduced, also: [reduction]}
      publish: {state: published, also: [publication]}
  pointing model:
    kind: singleton
    parent: telescope
    fields:
      azimuth offset: number
      elevation offset: number
      fit date: date
  seeing estimate:
    kind: record
    parent: telescope
    fields:
      image width: {type: number, also: [FWHM]}
      airmass: number
      wind speed: number
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  ephemeris:
    kind: job
    plural: ephemerides
    fields:
      body name: string
      start date: date
      step in minutes: {type: integer, also: [step minutes, step]}
    server_fields:
      table URL: string
  transient broker:
    kind: credential
    also: [alert stream]
    fields:
      network name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      access token: string
