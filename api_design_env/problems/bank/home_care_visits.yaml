version: 3
world: home_care_visits
revision: 1
split: train
brief:
  - "Hearthside sends carers to older people at home. The paper handover book is going digital, and this is what the team scribbled in it for whoever builds the thing."
  - "Copied out of the Hearthside Home Care handover book. Carers wrote these between calls, so excuse the shorthand."
model:
  client:
    fields:
      name: required
      street address: required
      key safe digits: string
      diagnosis: label clinical
      door tag: unique, server
      hourly rate: money, label billing
  carer:
    fields:
      name: required
      drives: boolean
      home phone: string
  relative:
    fields:
      client: link, required
      name: required
      contact number: string
  visit:
    permanent: true
    fields:
      client: link, required
      carer: link
      due time: datetime, required
      visit ref: unique, server
      mileage: number
    transitions:
      start: planned -> underway
      finish: underway -> done
      cancel: planned -> cancelled
  chore:
    fields:
      visit: link, required
      wording: required
    transitions:
      tick: waiting -> ticked
  diary entry:
    fields:
      visit: link, required
      text: required
      mood: bright|flat|agitated
      shareable: boolean
    transitions:
      void: valid -> voided
  care plan:
    fields:
      client: link, required
      routine: required
      moving advice: string
    transitions:
      approve: proposed -> approved
  medicine:
    fields:
      client: link, required
      name: required
      strength: required
  dose:
    permanent: true
    fields:
      medicine: link, required
      outcome: taken|refused|spat, required
      given time: datetime, required
  concern:
    permanent: true
    fields:
      client: link, required
      details: required
      skin photo: binary, bulky
      nurse: link
    transitions:
      refer: noted -> referred, needs a reason
  nurse:
    fields:
      name: required
  pendant alarm:
    fields:
      client: link, required
      room: required
      pressed time: datetime, server
  timesheet:
    fields:
      carer: link, required
      week ending: date, required
      paid hours: number, server
  supply request:
    fields:
      item: required
    transitions:
      dispatch: wanted -> dispatched
  pharmacy slip:
    fields:
      pickup code: unique, server
      chemist: required
      bag count: integer
roles:
  carer:
    rules:
      reads client if visits.carer_id == me; reads medicine, care plan, concern via client; reads dose via medicine: "We only get a client we have a visit with. Same for that client's medicines, doses, care plans and concerns."
      reads visit if carer_id == me; reads chore, diary entry via visit: "Your own visits, with their chores and diary entries. Not whoever's on with you."
      reads timesheet if carer_id == me: "No peeking at anyone else's timesheet."
      never reads billing: "Billing fields are nothing to do with us."
      never writes care plan.approve, concern.refer, visit.carer: "We don't approve a care plan, refer a concern or swap the carer on a visit."
  relative:
    rules:
      reads client if id == me.client_id; reads visit if client_id == me.client_id: "Family get their one client and that person's visits, full stop."
      reads diary entry if shareable == true and visit.client_id == me.client_id: "A diary entry shows for them only if it's shareable AND from a visit to their client."
      reads relative if id == me: "Each relative sees just their own relative record (the brothers aren't speaking)."
      never reads concern, carer.home phone: "No concerns, and no carer's home phone."
  coordinator:
    says: "Does the rota in the office."
  nurse:
    rules:
      never reads billing: "Nurses aren't shown billing either."
journeys:
  - by: carer
    about: visit
    steps:
      - list; shows due time, client.name; filters due time range; sort due time
    says:
      - "First thing, a carer wants her visits between one due time and another (could be months' worth), in due time order. Just that and the client's name pls. - Bev"
  - by: carer
    about: visit
    holds: id
    steps:
      - read; shows client.name, client.street address
    says:
      - "Outside in the car, carer's only got the visit id. Needs the client's name + street address."
    sides:
      - step 1: shows client.key safe digits; when one_trip
        says:
          - "Client's key safe digits as well, all on the one load. Up at the farm you get a bar for ten seconds."
          - "Bring the client's key safe digits down with it, I'm not standing in the rain for a second fetch."
      - facts: carer never reads client.key safe digits
        says:
          - "NB since the stolen handset, carers can't ever see a client's key safe digits. Ring the office."
          - "A client's key safe digits are NOT to reach any carer through this, insurers' orders."
  - by: carer
    about: client
    holds: door tag
    steps:
      - read; shows name, diagnosis
    says:
      - "Carer scans the door tag, has nothing else, gets the client's name and diagnosis."
    sides:
      - step 1: when conceals
        says:
          - "If it's not one of hers it should act like a dud tag. Who we look after is nobody's business."
          - "Same blank look for someone else's lady as for a tag we never printed, mustn't let on."
      - step 1: when tells_forbidden
        says:
          - "Pls say whether it's 'not on your round' or 'tag unknown', I wasted 20 mins at No. 14."
          - "Not being allowed and the sticker being wrong are two different phone calls, so tell us which."
  - by: carer
    about: visit
    holds: id
    steps:
      - action start; when tells_conflict
      - list chores; shows wording; when few
    says:
      - "Carer has the visit id, presses start. If it's been cancelled SAY so, don't make out it's not there. Then the wording of its chores, only ever six or seven."
  - by: carer
    about: visit
    holds: id
    steps:
      - list chores; shows wording, status; when few
      - action tick; of chores
    says:
      - "Coat on, carer opens the few chores off the visit's id (wording, status) and goes to tick several at once."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Either they ALL save or none do. Half a list looks like I never fed him."
          - "If one won't go, don't keep any, or the inspector thinks we skipped bits."
      - step 2: when one_by_one
        says:
          - "If one sticks, keep the rest and show me the awkward one."
          - "Don't lose five good ticks over one bad, just say which didn't take."
  - by: carer
    about: visit
    holds: id
    steps:
      - create diary entries; sets text, mood, shareable
      - action finish
      - by coordinator; holds id; read; shows status, carer.name
    says:
      - "Before leaving, carer (has the visit's id) writes a diary entry: text, mood, shareable or not. Then finish the visit. Coordinator gets that same id and checks its status and the carer's name."
  - by: carer
    about: medicine
    holds: id
    steps:
      - create doses; sets outcome, given time
    says:
      - "Blister pack gives the carer the medicine's id. She logs a dose, outcome + given time."
    sides:
      - step 1: when retried
        says:
          - "Phone sent Mr P's warfarin through twice when it lost signal and we had the GP out. Resends must count as ONE."
          - "It keeps trying by itself in dead spots. Can't have that showing as a double dose!!"
      - step 1: when no_retry_key
        says:
          - "Same entry twice does no harm, chart merges them. The old scanners can't stick a special number on each go so don't ask them to."
          - "Never mind repeats, pharmacy ignores them. Our handsets can't make up a one-time tag and it has to work without."
  - by: carer
    about: client
    holds: id
    steps:
      - list medicines; shows name, strength; when few
    says:
      - "Paramedics always ask what she's on. From the client's id a carer needs the medicines, name and strength. Fifteen tops."
  - by: carer
    about: diary entry
    holds: id
    says:
      - "Put Edna's lunch on Ethel's page, sorry! Carer has the diary entry's id."
    sides:
      - steps: delete
        says:
          - "Needs to delete it properly, gone for good."
          - "Wrong person's info so it's got to be erased, not just greyed."
      - facts: diary entry is permanent
        steps: action void
        says:
          - "She should void it. No Tippex rule, every entry stays forever."
          - "Void it with a line through like on paper, we're never allowed to get rid of any."
  - by: carer
    about: client
    holds: id
    steps:
      - create concerns; sets details
      - update concerns; sets skin photo
      - by nurse; holds concerns.id; read concerns; shows details, skin photo
      - action refer; of concerns
    says:
      - "Red heel again. Carer, with the client's id, raises a concern with details, then uploads a skin photo to it. Nurse is bleeped the concern's id, looks at both, and refers it on with her reason."
  - by: nurse
    about: concern
    steps:
      - list; shows details, client.name; filters status
    says:
      - "Monday huddle: nurse goes down the concerns (loads), narrowed to one status. Details and the client's name."
    sides:
      - facts: nurse reads concern if nurse_id == me
        says:
          - "New safeguarding rule, a nurse can't open ANY concern unless she's the nurse named on it."
          - "Only ones with her down as the nurse. Others are locked to her wherever she looks."
      - says:
          - "The lot, whoever's name is on them, as Sandra's off till May."
          - "She needs the other nurses' too or things get missed."
  - by: nurse
    about: care plan
    holds: id
    steps:
      - update; sets moving advice
    says:
      - "He's on the hoist now. Nurse has the care plan's id and changes the moving advice."
    sides:
      - step 1: when contended
        says:
          - "Two of them were in it Tues and one wiped the other's. If it's changed since she opened it, stop her."
          - "Night nurse edits too, so a save off an old copy has to be knocked back."
      - step 1: when never_reads
        says:
          - "She sends it from the hospital's discharge box, which can't pull anything up from us first."
          - "Goes in off her digital pen. That only sends, never sees what's there."
  - by: coordinator
    about: care plan
    holds: client.id
    steps:
      - create; sets client, routine
      - by nurse; holds id; read; shows routine, client.diagnosis
      - action approve
    says:
      - "New gent. Coordinator has his client id, types up a care plan for him with the routine. Nurse gets the plan's id, reads the routine against the client's diagnosis, approves."
  - by: coordinator
    about: visit
    holds: client.id
    steps:
      - create; sets client, due time; with chores (wording)
    says:
      - "Extra tea call wanted. With only the client's id, coordinator books a visit for them, due time plus the wording of all its chores, in the one save."
  - by: coordinator
    about: visit
    holds: visit ref
    steps:
      - list carer; shows name; filters drives
      - update; sets carer
      - by carer; holds visit ref; read; shows due time, client.street address
    says:
      - "Jo's rung in sick. Coordinator has just the visit ref, goes through all 200 carers by name (narrow to who drives) and puts one on as its carer. That carer's texted the visit ref and looks up the due time and client's street address."
  - by: relative
    about: visit
    holds: id
    steps:
      - action cancel
    says:
      - "Daughter's taking her out Sunday. A relative with the visit id from the reminder can cancel."
    sides:
      - facts: visit.cancel needs a reason
        says:
          - "Council won't pay unless there's a reason, so nobody cancels without one."
          - "Must give a reason every time, no exceptions."
      - says:
          - "No need to tell us why."
          - "Don't quiz them about it, we don't write that down."
  - by: relative
    about: diary entry
    steps:
      - list; shows text, mood
    says:
      - "Son in Canada reads everything. A relative gets the diary entries they're allowed, text and mood."
    sides:
      - step 1: when feed
        says:
          - "He scrolls and scrolls while we're adding more and moans he sees the same one twice. Fix pls."
          - "New ones go on while he's reading down. Mustn't jog his place."
      - step 1: when pages
        says:
          - "Likes it as a book, page 1, 2, 3, how many altogether, flick straight to 30."
          - "Wants a total and to go to whichever page number he says."
  - by: relative
    about: relative
    steps:
      - read; shows contact number
      - update; sets contact number
    says:
      - "Couldn't get hold of the niece. Let a relative see their own contact number and put it right."
  - by: coordinator
    about: pendant alarm
    steps:
      - watch
      - read; shows room, client.name
    says:
      - "Coordinator's screen has to pick up every new pendant alarm, then get the room and client's name."
    sides:
      - step 1: when push
        says:
          - "Someone's on the floor, so send it to the office server THAT SECOND. IT can give you its address."
          - "Don't wait for it to ask. It's set up to be called and every moment counts."
      - step 1: when poll
        says:
          - "Out of hours it's a laptop on Pat's home wifi, nothing can call in, so it keeps checking for new ones."
          - "IT say you can't send TO it. It has to keep asking 'anything since last time?'"
  - by: carer
    about: visit
    holds: id
    steps:
      - update; sets mileage
    says:
      - "Petrol money! Carer needs to put her mileage on a visit, going by its id."
  - by: carer
    about: timesheet
    steps:
      - create; sets week ending; shows paid hours
    says:
      - "Fridays a carer has a new timesheet made up for herself, gives the week ending, wants the paid hours."
    sides:
      - step 1: when later
        then: read; shows paid hours
        says:
          - "Payroll chews on it a good half hour so she looks again after her tea."
          - "Takes ages working out travel. Set it going, come back for the number."
      - step 1: when at_once
        says:
          - "Should come right back as she presses it, no popping in again."
          - "It's only adding up. Answer on the spot please."
  - by: coordinator
    about: client
    holds: id
    says:
      - "Coordinator and nurse both pull up a client by id, that's all they have."
    sides:
      - by: coordinator, nurse
        steps: read; shows name, diagnosis
        says:
          - "Same front sheet does for both, name and diagnosis."
          - "They share a screen and each needs name + diagnosis."
      - facts: coordinator never reads client.diagnosis
        steps:
          - read; shows name
          - by nurse; holds id; read; shows name, diagnosis
        says:
          - "Nurse gets name and diagnosis. Coordinator name ONLY, office must never see a diagnosis."
          - "Name for both. Diagnosis for the nurse, and kept from coordinators always."
  - by: carer
    about: pharmacy slip
    holds: pickup code
    steps:
      - read; shows chemist, bag count
    says:
      - "Tablets run: carer has only a pickup code, needs the pharmacy slip's chemist and bag count."
    sides:
      - step 1: when bookmark
        says:
          - "Nothing hush-hush about the code. Make it a link with that in, so we can text it round."
          - "Want to save the page on my phone under its code and just tap it."
      - facts: pharmacy slip.pickup code is secret
        says:
          - "Anyone with that code can walk off with morphine, so it can't be left in phone history or logs."
          - "Guard the code like your bank PIN, it gets you controlled drugs."
  - by: coordinator
    about: supply request
    holds: id
    says:
      - "Out of gloves AGAIN. Coordinator has the supply request's id."
    sides:
      - steps: action dispatch
        says:
          - "She has to dispatch it officially, can only be done the once."
          - "Needs a proper dispatch step, that's what sends the van."
      - facts: supply request.status is a free label
        steps: update; sets status
        says:
          - "She just changes the status to whatever, back and forth, it's a fridge magnet really."
          - "Status is only her own reminder, let her put what she likes."
