staff:
  astronomer: [observing proposal, exposure, nebula, spectrum, ephemeris]
  night operator: [exposure, telescope, spectrograph, seeing estimate, ephemeris, observing proposal]
  support scientist: [spectrograph, observing proposal, spectrum, nebula, telescope, mirror segment]
  optical engineer: [telescope, mirror segment, spectrograph, seeing estimate]
outsider:
  visiting researcher: [spectrum, nebula, telescope]
device: {name: reflectometer, resource: mirror segment, reports: [reflectivity]}
resources:
  observing proposal:
    label: title
    code: title
    adds: {investigator email: string, investigator phone: string, grant amount: money}
    choices: {science category: [solar system, stellar, galactic, extragalactic]}
    flow: [submitted, review, reviewed, approve, approved]
    exit: [decline, declined]
    edits: [semester, requested hours, time critical, investigator phone]
    personal: [investigator email, investigator phone]
    commercial: [grant amount]
    bulky: science case document
  telescope:
    label: name
    code: name
    adds: {nightly cost: money}
    choices: {mount: [equatorial, altazimuth]}
    flow: [installed, collimate, collimated, commission, in service]
    exit: [mothball, mothballed]
    edits: [focal length, robotic, nightly cost]
    commercial: [nightly cost]
  exposure:
    label: target name
    code: frame number
    links: [telescope]
    adds: {observer phone: string}
    choices: {passband: [ultraviolet, blue, visual, red]}
    flow: [planned, queue, queued, take, taken]
    exit: [cancel, cancelled]
    edits: [passband, integration seconds, start time, guided]
    personal: [observer phone]
    bulky: raw image
  spectrograph:
    label: name
    code: name
    links: [telescope]
    adds: {service cost: money}
    choices: {waveband: [ultraviolet, optical, infrared]}
    flow: [installed, cool, cooled, calibrate, calibrated]
    exit: [withdraw, withdrawn]
    edits: [slit width, resolving power, detector, service cost]
    commercial: [service cost]
  nebula:
    label: designation
    code: designation
    flow: [reported, confirm, confirmed, classify, classified]
    exit: [reject, rejected]
    edits: [right ascension, declination, magnitude]
    bulky: finding chart
  spectrum:
    label: dataset number
    code: dataset number
    links: [spectrograph]
    flow: [raw, reduce, reduced, publish, published]
    exit: [discard, discarded]
    edits: [central wavelength, signal to noise, flux calibrated]
    bulky: calibration frames
  mirror segment:
    label: serial number
    code: serial number
    adds: {recoating cost: money}
    choices: {coating: [aluminium, silver, gold]}
    flow: [delivered, install, installed, align, aligned]
    exit: [reject, rejected]
    edits: [coating, reflectivity, recoating cost]
    commercial: [recoating cost]
  seeing estimate:
    label: image width
  ephemeris:
    label: body name
