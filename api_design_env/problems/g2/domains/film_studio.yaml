staff:
  producer: [film, scene, stunt person, sound stage, dailies transcode]
  production coordinator: [sound stage, film, stunt person, prop, backdrop, dailies transcode]
  assistant director: [scene, take, stunt person, continuity log, film]
  script supervisor: [take, scene, continuity log, prop, backdrop]
outsider:
  completion guarantor: [film, scene, sound stage]
device: {name: digital slate, resource: take, reports: [duration]}
resources:
  film:
    label: working title
    code: working title
    choices: {genre: [action, comedy, drama, thriller]}
    flow: [pitched, greenlight, greenlit, wrap, wrapped]
    exit: [shelve, shelved]
    edits: [release date, runtime in minutes, logline, budget]
    commercial: [budget]
    bulky: pitch deck
  scene:
    label: slugline
    code: breakdown number
    links: [sound stage]
    flow: [written, schedule, scheduled, shoot, shot]
    exit: [omit, omitted]
    edits: [shooting date, page count, slugline, exterior]
    bulky: storyboard
  stunt person:
    label: full name
    code: union number
    adds: {phone number: string, medical notes: string}
    choices: {specialty: [fights, high falls, fire, driving]}
    flow: [shortlisted, audition, auditioned, engage, engaged]
    exit: [decline, declined]
    edits: [specialty, precision driver, day rate, phone number]
    personal: [phone number, medical notes]
    commercial: [day rate]
    bulky: showreel
  sound stage:
    label: name
    code: name
    flow: [reserved, rig, rigged, strike, struck]
    exit: [relinquish, relinquished]
    edits: [grid height, water tank, day rate]
    commercial: [day rate]
    bulky: floor plan
  take:
    label: clip name
    code: clip name
    choices: {camera: [main, second, aerial]}
    flow: [recorded, review, reviewed, circle, circled]
    exit: [reject, rejected]
    edits: [duration, remarks, sync sound]
    bulky: footage
  prop:
    label: description
    code: inventory tag
    links: [film]
    adds: {lender phone: string}
    choices: {period: [medieval, victorian, contemporary, futuristic]}
    flow: [requested, source, sourced, approve, approved]
    exit: [drop, dropped]
    edits: [description, quantity, replacement cost]
    personal: [lender phone]
    commercial: [replacement cost]
  backdrop:
    label: subject
    code: catalogue number
    links: [film]
    choices: {material: [canvas, muslin, vinyl]}
    flow: [delivered, hang, hung, stow, stowed]
    exit: [reject, rejected]
    edits: [width, height, backlit]
  continuity log:
    label: observation
  dailies transcode:
    label: footage URL
    choices: {codec: [prores, dnxhd, h264]}
