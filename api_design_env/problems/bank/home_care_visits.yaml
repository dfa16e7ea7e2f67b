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
      void: valid -> voided, hides it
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
      - list; shows due time, client.name; filters due time range; sort due time ascending
    says:
      - "First thing, a carer wants her visits between one due time and another (could be months' worth), in due time order. Just that and the client's name pls. - Bev"
    stories:
      - "First thing, I want my calls from one date and time up to another, earliest first. Could be months' worth if I'm planning holidays. Each just needs when I'm expected and the name of who I'm seeing. Old paper rota had addresses all over it and you couldn't read a thing. - Bev"
      - "For us out on the rounds: let me put in a from and a to for when they're scheduled, and scroll my visits (hundreds) in that order. Show the scheduled time + what the old dear's called. Mileage not needed here. - Jo"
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
        stories:
          - "Up at the farm you get one bar for ten seconds, so ONE load and that's your lot. I'm in the car with just the id of the call. Need the name of who I'm seeing, where they live, and the number that opens their key box. - Bev, on the rounds"
          - "Whoever's doing the visit has its id and nothing else. Pls send what the person's called, their house and road, and the code for the key safe all together. Last app fetched them separately and I stood in the sleet waiting on the third. - Marta"
      - facts: carer never reads client.key safe digits
        says:
          - "NB since the stolen handset, carers can't ever see a client's key safe digits. Ring the office."
          - "A client's key safe digits are NOT to reach any carer through this, insurers' orders."
        stories:
          - "Since the stolen handset, none of us on the rounds is EVER shown the number that opens anybody's key box, ring the office. So in the car, with just the id of the call, all I need is the name of who I'm seeing and where they live. - Bev"
          - "Whoever's doing the visit has its id and nothing else, and wants what the person's called + their house and road. I asked for the key safe code too. Answer was no, carers aren't to see those on any screen. - Marta"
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
        stories:
          - "Who we look after is nobody's business, so if I scan the sticker on a door that's not on my round it should act exactly like a dud sticker. When it IS one of mine, that scan alone gives me the person's name and what's medically wrong with them. - Bev"
          - "One of the girls went round the sheltered flats scanning door tags to see who's on our books. Make 'not yours' and 'no such' look the same!! Normal use: whoever's come to do the care has only the tag, and gets what the person's called and their condition. - Pat"
      - step 1: when tells_forbidden
        says:
          - "Pls say whether it's 'not on your round' or 'tag unknown', I wasted 20 mins at No. 14."
          - "Not being allowed and the sticker being wrong are two different phone calls, so tell us which."
        stories:
          - "Wasted 20 mins at No. 14 wiping the sticker on the door when really he'd been moved off my round. Pls say whether it's 'not one of yours' or 'never seen this sticker'. If he is mine, the scan alone should give me his name and what's medically wrong with him. - Bev"
          - "Whoever's come to do the care scans the door tag, has nothing else, and gets what the person's called and their condition. Unknown tag = office sends a new one. Someone else's client = wrong house. So we need telling which. Address not needed, we're stood at it. - Jo"
  - by: carer
    about: visit
    holds: id
    steps:
      - action start; when tells_conflict
      - list chores; shows wording; when few
    says:
      - "Carer has the visit id, presses start. If it's been cancelled SAY so, don't make out it's not there. Then the wording of its chores, only ever six or seven."
    stories:
      - "On the doorstep I've got the call's id and I clock in to it. If it's been called off SAY so, don't make out there's no such call, I thought I was going mad. Once I'm in, show me what each of the jobs for that call says. Only ever six or seven. - Bev"
      - "Whoever's doing the visit marks it as begun, by its id, then reads down the to-dos for it (text of each, ten at most). 'Wrong id' and 'can't be begun, it's already under way' must be different messages. We used to ring in from the client's landline. - Marta"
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
        stories:
          - "Half a list looks like I never fed him. Coat on, I open the six or seven jobs from the call's id, see what each says and whether it's been done, and check off several together. If one won't save, NONE should, and I'll go again. - Bev"
          - "Inspector reads a part-saved sheet as neglect, so the batch goes in whole or doesn't go in. That's when whoever did the visit brings up its few to-dos by the visit's id (text + where each stands) and marks a bunch as done. Tablets are charted elsewhere. - Pat"
      - step 2: when one_by_one
        says:
          - "If one sticks, keep the rest and show me the awkward one."
          - "Don't lose five good ticks over one bad, just say which didn't take."
        stories:
          - "Coat on, I open the six or seven jobs from the call's id, see what each says and whether it's been done, and check off several together. Old app lost the lot if one stuck. Keep the ones that went and show me the awkward one. - Bev"
          - "Each stands on its own, a hiccup on 'bins' shouldn't undo 'breakfast', just say which took and which didn't. That's when whoever did the visit brings up its few to-dos by the visit's id (text + where each stands) and marks a bunch as done. - Pat"
  - by: carer
    about: visit
    holds: id
    steps:
      - create diary entries; sets text, mood, shareable
      - action finish
      - by coordinator; holds id; read; shows status, carer.name
    says:
      - "Before leaving, carer (has the visit's id) writes a diary entry: text, mood, shareable or not. Then finish the visit. Coordinator gets that same id and checks its status and the carer's name."
    stories:
      - "Before I leave I write up the call, going by its id: what happened, how she was in herself (bright/flat/agitated), and whether family may read it. Then I clock out of the call. Whoever does the rota gets that same id and checks where it stands and the name of who went. - Bev"
      - "I do the rota. I'm sent a visit's id, only that, and look at whether it's done and what the girl who covered it is called. By then she has, from the same id, added her note to the diary (the words, his spirits, OK for relatives or not) and marked the visit as over. I don't need her note on my screen. - Pat"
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
        stories:
          - "Phone lost signal, sent Mr P's warfarin through again by itself, chart said he'd had two and we had the GP out. Must count as ONE. The blister pack gives me the tablet's id, and I record that I gave it: whether he took it, refused or spat it, and when. - Bev"
          - "Whoever's on the call logs a dose against the medicine's id, with what time it was offered and how it went. Handsets keep resending till they hear back, and the chart can't show more than was really given. Paper chart never had this problem. - Sandra"
      - step 1: when no_retry_key
        says:
          - "Same entry twice does no harm, chart merges them. The old scanners can't stick a special number on each go so don't ask them to."
          - "Never mind repeats, pharmacy ignores them. Our handsets can't make up a one-time tag and it has to work without."
        stories:
          - "The old scanners can't stick a special number on each go so don't ask them to. They get the tablet's id off the blister pack, and I record that I gave it: whether he took it, refused or spat it, and when. If it goes in double no harm, the chart lines them up. - Bev"
          - "Whoever's on the call logs a dose against the medicine's id, with what time it was offered and how it went. IT wanted every send to carry its own one-off code in case of repeats. Our handsets can't make one, and I can spot a repeat myself. - Sandra"
  - by: carer
    about: client
    holds: id
    steps:
      - list medicines; shows name, strength; when few
    says:
      - "Paramedics always ask what she's on. From the client's id a carer needs the medicines, name and strength. Fifteen tops."
    stories:
      - "Paramedics always ask what she's on. I'm there on the call with the lady's id and I need all her tablets and creams in front of me, what each is called and how many mg. Fifteen tops, even Mrs Adeyemi. When she last had them is a different page. - Bev"
      - "Us on the rounds: from a client's id, show everything they're prescribed, the drug and how strong it is. Nobody's on more than fifteen so just put the lot up. Beats tipping out the biscuit tin. - Jo"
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
        stories:
          - "Put Edna's lunch in the write-up for my call at Ethel's, sorry! I've got that write-up's id. It's another lady's private business so a line through it won't do, I need it gone for good like it was never there. - Bev"
          - "Whoever did the visit should be able to wipe a diary entry she's made by mistake, from its id. Properly wiped, nothing left on file. In the paper book we had to cross out and initial, and families always squinted at what was underneath. - Marta"
      - facts: diary entry is permanent
        steps: action void
        says:
          - "She should void it. No Tippex rule, every entry stays forever."
          - "Void it with a line through like on paper, we're never allowed to get rid of any."
        stories:
          - "No Tippex rule: every write-up of a call stays on file forever, whoever wants rid. So when I put Edna's lunch on Ethel's page (sorry!) I take that write-up's id and strike it through as not counting. - Bev"
          - "Whoever did the visit marks a wrong diary entry as invalid, from its id. Jo asked if it could just be wiped. No, the inspectors say no entry is ever erased, it has to sit there cancelled. - Pat"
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
    stories:
      - "Red heel again. On the call, with the gent's id, I flag a worry and write what I've noticed. Once he's comfy I upload a picture of the sore to it. Our nurse is bleeped that worry's id, nothing else, looks at my words and the picture, and passes it on to the GP, saying why. - Bev"
      - "I'm the RN here. I get only a concern's id, read what was written, look at the snap of the skin, and escalate it, which needs my grounds. It's whoever was doing the care that raised it, from the client's id, describing it first and adding the snap afterwards. Used to be a Post-it on my car. - Sandra"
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
        stories:
          - "New safeguarding rule: a nurse can't open ANY flagged worry unless she's the one put down against it. Still loads. At Monday huddle she goes down hers, narrowed to just-noted or passed-on, reading what was noticed and the name of the person it's about. - Pat"
          - "I'm one of the RNs. I page through concerns, picking which stage they're at, for the write-up and what the client's called. Only those assigned to me, mind. Sandra's are closed to me everywhere now, and mine to her. No photos on this list pls. - Ola"
      - says:
          - "The lot, whoever's name is on them, as Sandra's off till May."
          - "She needs the other nurses' too or things get missed."
        stories:
          - "Monday huddle: our nurse goes down ALL the flagged worries, whoever's put down against them, as Sandra's off till May. Loads. She narrows to just-noted or passed-on, and reads what was noticed and the name of the person it's about. - Pat"
          - "I'm one of the RNs. Someone suggested we each see only our own concerns, but things would get missed, so I page through everybody's, picking which stage they're at, for the write-up and what the client's called. - Ola"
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
        stories:
          - "Tues, two nurses had Mr K's plan open and the second save put him back on the frame when he's on the hoist now. She goes in by the plan's id and changes the guidance on lifting him. If it's been altered since she opened it, STOP her. - Pat"
          - "I'm the RN. I rewrite how to shift and transfer someone, from the care plan's id, and I often get called away halfway. If Ola's been in meanwhile I'd much rather be refused than lose hers. His daily routine I leave alone. - Sandra"
      - step 1: when never_reads
        says:
          - "She sends it from the hospital's discharge box, which can't pull anything up from us first."
          - "Goes in off her digital pen. That only sends, never sees what's there."
        stories:
          - "He's on the hoist now. Our nurse sends the new guidance on lifting him from the hospital's discharge terminal, quoting his plan's id. That thing can't pull anything up from us first, it only sends, so just take it. - Pat"
          - "I'm the RN. I dictate how to shift and transfer someone and it's posted against the care plan's id, one way, without ever seeing what's there. We talked about checking for Ola's edits first but the dictation service can't. - Sandra"
  - by: coordinator
    about: care plan
    holds: client.id
    steps:
      - create; sets client, routine
      - by nurse; holds id; read; shows routine, client.diagnosis
      - action approve
    says:
      - "New gent. Coordinator has his client id, types up a care plan for him with the routine. Nurse gets the plan's id, reads the routine against the client's diagnosis, approves."
    stories:
      - "New gent. I do the rota, I've got his id, and I type up a plan for looking after him with how his day should go. Our nurse is sent the plan's id only, reads his day against what's medically wrong with him, and signs it off. Hoists etc. aren't part of this. - Pat"
      - "I'm the RN, and I give a proposed care plan the go-ahead. All I'm sent is its id; I look at the daily pattern and the person's condition first. The office rota lady drafts it beforehand from the client's id, saying who it's for and putting in that pattern. - Sandra"
  - by: coordinator
    about: visit
    holds: client.id
    steps:
      - create; sets client, due time; with chores (wording)
    says:
      - "Extra tea call wanted. With only the client's id, coordinator books a visit for them, due time plus the wording of all its chores, in the one save."
    stories:
      - "Extra tea call wanted. I do the rota and I've only the lady's id. I book the call for her with when we're expected, plus what each job on it says (kettle, tablets, curtains), in the one save. Who's going gets sorted out another time. - Pat"
      - "Girls keep turning up to visits with no to-dos because the office got interrupted halfway. So when whoever does the rota sets one up from a client's id, who it's for, the scheduled time and the text of every task go in together. - Jo"
  - by: coordinator
    about: visit
    holds: visit ref
    steps:
      - list carer; shows name; filters drives
      - update; sets carer
      - by carer; holds visit ref; read; shows due time, client.street address
    says:
      - "Jo's rung in sick. Coordinator has just the visit ref, goes through all 200 carers by name (narrow to who drives) and puts one on as its carer. That carer's texted the visit ref and looks up the due time and client's street address."
    stories:
      - "Jo's rung in sick. I do the rota and I've just the call's reference. I go through all 200 care staff by name, narrowed by whether they have a car, and put one on the call. She's texted that reference, only that, and looks up when she's expected and where the person lives. - Pat"
      - "Covering: I get a text with a visit ref and nothing else, and need the scheduled time + the client's house and road. Before that the rota office, also with only the ref, has scrolled the names of all us carers (hundreds), filtered on who can drive, and swapped me in. They used to ring round our home phones. - Marta"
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
        stories:
          - "Daughter's taking her out Sunday. Family can call off one of our calls using its id from the reminder. Council won't pay for a dropped call with no explanation, so NOBODY drops one without saying why, us included. - Pat"
          - "From Mrs Hale's son, stuck in here: 'I gave the visit's id to say don't come Thursday, and it wouldn't go through until I'd put that Mum has the dentist.' That's right, it's the rule for everyone. He used to leave it on the answerphone. - Jo"
      - says:
          - "No need to tell us why."
          - "Don't quiz them about it, we don't write that down."
        stories:
          - "Daughter's taking her out Sunday. Family can call off one of our calls using its id from the reminder, and they needn't tell us why. Council used to want an explanation but that's been scrapped. - Pat"
          - "From Mrs Hale's son, stuck in here: 'I only want to give the visit's id and say don't come Thursday. It's awkward being asked what for.' Quite right, no box for that, one press and it's off. - Jo"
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
        stories:
          - "Son in Canada reads every write-up family are allowed, years of them: what we wrote and how she was in herself. He scrolls while we're adding more, everything shunts down, and he moans he gets Tuesday's lunch again. Fix pls. - Bev"
          - "From a client's daughter: 'Four calls a day, so there's always something new going into Dad's diary as I read. I want to keep going from where I got to and miss nothing. For each entry I can see, just the words and his spirits. I don't need who wrote it.'"
      - step 1: when pages, counted
        says:
          - "Likes it as a book, page 1, 2, 3, how many altogether, flick straight to 30."
          - "Wants a total and to go to whichever page number he says."
        stories:
          - "Son in Canada likes it as a book: tell him how many there are altogether and let him flick straight to the 30th sheet. That's all the write-ups family are allowed, with what we wrote and how she was in herself. - Bev"
          - "From a client's daughter: 'My brother rings and says look at the twelfth screen of Dad's diary, so I need to hop to it by number, and to see the total. For each entry I can see, just the words and his spirits. That never-ending scroll on the trial was hopeless.'"
  - by: relative
    about: relative
    steps:
      - read; shows contact number
      - update; sets contact number
    says:
      - "Couldn't get hold of the niece. Let a relative see their own contact number and put it right."
    stories:
      - "Couldn't get hold of the niece for two days, she'd changed phones. Let a family member see what number we've got down for them, their own I mean, and put it right themselves. Office hasn't time. - Pat"
      - "From Mr Obi's daughter: 'I'd like to sign in, check which phone you'd ring me on if Dad had a fall, and type in my new one. Last time I told a carer on the doorstep and it never reached anybody.'"
  - by: coordinator
    about: pendant alarm
    steps:
      - watch; for new
      - read; shows room, client.name
    says:
      - "Coordinator's screen has to pick up every new pendant alarm, then get the room and client's name."
    sides:
      - step 1: when push
        says:
          - "Someone's on the floor, so send it to the office server THAT SECOND. IT can give you its address."
          - "Don't wait for it to ask. It's set up to be called and every moment counts."
        stories:
          - "Someone's on the floor and has pressed the button round their neck. The rota desk can't be waiting for the next refresh, so send word to the office server THAT SECOND, IT will give you its address. Then my screen gets which part of the house and the person's name. - Pat"
          - "IT here. The rota office's system has a public URL and wants you to call it for every new pendant alarm. Signed in as the rota lady, it then fetches where in the home it went off and what the client's called. The old call centre used to fax us."
      - step 1: when poll
        says:
          - "Out of hours it's a laptop on Pat's home wifi, nothing can call in, so it keeps checking for new ones."
          - "IT say you can't send TO it. It has to keep asking 'anything since last time?'"
        stories:
          - "Out of hours the rota desk is a laptop on my home wifi and nothing can call in to it. So it keeps asking whether anyone's pressed the button round their neck since it last checked, and for each press gets which part of the house and the person's name. - Pat"
          - "IT here. No, we can't open a port for you. The rota office's screen will ask every few seconds for pendant alarms newer than it has seen, then fetch where in the home each went off and what the client's called."
  - by: carer
    about: visit
    holds: id
    steps:
      - update; sets mileage
    says:
      - "Petrol money! Carer needs to put her mileage on a visit, going by its id."
    stories:
      - "Petrol money! After a call I need to put down how far I drove for it, going by the call's id. That's the only thing I'm changing. Been keeping it on the back of parking tickets. - Bev"
      - "Those of us on the rounds get 45p a mile, so let us enter the distance travelled against a visit we did. We'll have its id. Payroll do the sums, not this screen. - Jo"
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
        stories:
          - "Fridays I have a new sheet of my week's work made up, saying which date the week finishes on, to see how many hours I'll be paid for. Payroll chews on it a good half hour, so I go back and look after my tea. - Bev, on the rounds"
          - "It has to go through every clock-in and that's SLOW, so just say 'got it' and let her come back for the answer. This is a carer asking for her own new timesheet, giving the last day of the week, and wanting the time she'll get wages for. Mileage is separate. - Pat"
      - step 1: when at_once
        says:
          - "Should come right back as she presses it, no popping in again."
          - "It's only adding up. Answer on the spot please."
        stories:
          - "Fridays I have a new sheet of my week's work made up, saying which date the week finishes on, and how many hours I'll be paid for should come right back as I press it. I'm between calls, I shan't be popping in again. - Bev"
          - "Payroll used to take till Tuesday, but it's only adding up. A carer asks for her own new timesheet, giving the last day of the week, and the time she'll get wages for is there in the reply. - Pat"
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
        stories:
          - "One front sheet does for both of us, don't build two. Me on the rota and Sandra the nurse each pull up someone we look after by their id, that's all we have, and see their name and what's medically wrong with them. - Pat"
          - "I'm the RN, and I share the very same screen with the rota office: client's id in, what they're called and their condition out. There was talk of hiding the condition from the office, but they need it to match the right girl. - Sandra"
      - facts: coordinator never reads client.diagnosis
        steps:
          - read; shows name
          - by nurse; holds id; read; shows name, diagnosis
        says:
          - "Nurse gets name and diagnosis. Coordinator name ONLY, office must never see a diagnosis."
          - "Name for both. Diagnosis for the nurse, and kept from coordinators always."
        stories:
          - "Rota office must NEVER see what's medically wrong with anyone, on any screen. So when I pull up someone we look after by their id I get the name only. Sandra the nurse, also with just the id, gets the name and their condition. - Pat"
          - "I'm the RN. From a client's id alone I see what they're called and their condition. Whoever does the rota looks them up by id too, but just for what they're called; conditions are kept from rota staff altogether since the gossip about Mr L. - Sandra"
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
        stories:
          - "Tablets run. I'm on the rounds with only the code for collecting a prescription, and need which shop it's at and how many bags to expect. Nothing hush-hush about the code, they check ID anyway, so make it a link with that in and we can text it round. - Bev"
          - "Whoever's doing the care wants to save the pharmacy slip to her home screen and tap it again outside the shop, with the collection code right there in the address (it's only a queue number, and it's all she has). Shows which pharmacy + number of bags. - Jo"
      - facts: pharmacy slip.pickup code is secret
        says:
          - "Anyone with that code can walk off with morphine, so it can't be left in phone history or logs."
          - "Guard the code like your bank PIN, it gets you controlled drugs."
        stories:
          - "Anyone with the code for collecting a prescription can walk off with morphine, so it can't be left lying in phone history or logs. I'm on the rounds with only that code, and need which shop it's at and how many bags to expect. - Bev"
          - "Whoever's doing the care types the collection code, all she has, and the pharmacy slip shows which pharmacy + number of bags. Treat those codes like PINs. IT found last month's in a list of web addresses visited and went white. - Jo"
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
        stories:
          - "Out of gloves AGAIN. When the box goes off in the van, I (rota desk) take the id of the girl's order for them and officially record it as sent out. Can only be done the once, while it's still wanted, and no undoing. - Pat"
          - "Stores: it's a proper step, not a label, and a second go should be refused or we'd send two lots. Whoever does the rota has the supply request's id and releases it for delivery. The cupboard key stays on its hook. - Jo"
      - facts: supply request.status is a free label
        steps: update; sets status
        says:
          - "She just changes the status to whatever, back and forth, it's a fridge magnet really."
          - "Status is only her own reminder, let her put what she likes."
        stories:
          - "Out of gloves AGAIN. Whether a girl's order for them says wanted or dispatched is a fridge magnet really, no rules. I (rota desk) take its id and switch it to whichever, and back again if the van doesn't go. - Pat"
          - "Stores: we don't want a one-way procedure, thanks. Whoever does the rota has the supply request's id and just edits where it stands, any value to any other, same as fixing a spelling. - Jo"
