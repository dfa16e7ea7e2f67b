version: 3
world: greenhouse_control
revision: 1
split: train
brief:
  - "Pages from the diary of a tomato grower who is trialling Glasswise, a climate and irrigation system sold to many nurseries. What she wishes for is what we are building."
  - "Glasswise runs the vents, heat and water in commercial greenhouses. One of our first growers kept a diary through the season and let us borrow it."
model:
  nursery:
    fields:
      name: required
      gas tariff: money, label accounts
  grower:
    fields:
      nursery: link, required
      name: required
  picker:
    fields:
      nursery: link, required
      name: required
      piece rate: money, label accounts
  adviser:
    fields:
      name: required
  engagement:
    fields:
      nursery: link, required
      adviser: link, required
  zone:
    fields:
      nursery: link, required
      name: required
      target temperature: number
      target humidity: number
  controller:
    fields:
      zone: link, required
      serial: unique, required
      vent opening: integer
  reading:
    permanent: true
    fields:
      zone: link, required
      temperature: number, required
      humidity: number, required
      logged time: datetime, server
  alarm:
    fields:
      zone: link, required
      cause: frost|heat|pump, required
    transitions:
      silence: ringing -> silenced
  watering:
    fields:
      zone: link, required
      litres: integer, required
    transitions:
      finish: due -> finished
      abort: due -> aborted
  feed recipe:
    fields:
      nursery: link, required
      name: required
    transitions:
      shelve: mixing -> shelved
  ingredient:
    fields:
      feed recipe: link, required
      salt: required
      grams: number, required
  crop:
    fields:
      zone: link, required
      variety: required
      row tag: unique, server
      sown date: date
      contract price: money, label accounts
    transitions:
      ripen: green -> ripened
  harvest:
    fields:
      crop: link, required
      picker: link, required
      kilos: number, required
      picked date: date, server
  sighting:
    fields:
      crop: link, required
      pest: whitefly|mite|blight, required
      snapshot: binary, bulky
      advice: string
    transitions:
      treat: spotted -> treated
  forecast:
    fields:
      crop: link, required
      weeks ahead: integer, required
      expected kilos: number, server
  chore:
    fields:
      zone: link, required
      picker: link
      instruction: required
  seed lot:
    fields:
      packet code: unique, required
      germination rate: number
      breeder: string
roles:
  grower:
    rules:
      reads nursery if id == me.nursery_id; reads zone, feed recipe, picker, engagement if nursery_id == me.nursery_id: "I get my nursery with its zones, feed recipes, pickers and engagements, and nothing from over the hedge."
      reads controller, reading, alarm, watering, crop, chore via zone: "Controllers, readings, alarms, waterings, crops and chores: mine to see if the zone is."
      reads sighting, forecast via crop; reads ingredient via feed recipe: "Sightings and forecasts go by their crop in the same way, ingredients by their feed recipe."
      reads harvest if picker.nursery_id == me.nursery_id: "A harvest is my business when its picker is one of my nursery's."
      never writes reading, sighting.advice:
  picker:
    rules:
      reads zone if nursery_id == me.nursery_id; reads crop, chore via zone; reads sighting via crop: "The gang can look at this nursery's zones, the crops and chores in those, and sightings on those crops."
      reads harvest if picker_id == me and crop.zone.nursery_id == me.nursery_id: "Each sees only harvests they picked themselves, from crops in this nursery's zones, or there'd be squabbling."
      never reads accounts, feed recipe, ingredient, forecast, controller, alarm, watering, engagement:
      never writes zone, crop, sighting.advice, sighting.treat:
  controller:
    says: "The grey box on the wall of one zone."
    rules:
      reads zone if id == me.zone_id; reads reading, alarm, watering if zone_id == me.zone_id; reads controller if id == me: "Knows its own controller record, its own zone, and that zone's readings, alarms and waterings. Happily ignorant otherwise."
      never reads accounts, crop, harvest, sighting, forecast, feed recipe, ingredient, picker, chore:
      never writes alarm.silence, zone:
  adviser:
    says: "A visiting agronomist with several nurseries on the books."
    rules:
      reads zone if nursery.engagements.adviser_id == me; reads reading, crop via zone; reads sighting, forecast via crop: "Let into a zone only if its nursery has an engagement with him; from there to its readings and crops, and those crops' sightings and forecasts."
      never reads accounts, harvest, picker, chore, controller, alarm, watering, feed recipe, ingredient:
      never writes zone, crop:
journeys:
  - by: grower
    about: zone
    steps:
      - list; shows name, target temperature, target humidity; when few
    says:
      - "3 Jan. Hard frost. All a grower wants with her first tea is her zones, a dozen at most, with name, target temperature and target humidity."
      - "9 Jan. Still dark at eight. Looked over the zones (no grower has more than twelve): name, target humidity, target temperature."
  - by: grower
    about: zone
    holds: id
    steps:
      - update; sets target temperature, target humidity
    says:
      - "21 Jan. Seedlings leggy. With just the zone's id, a grower ought to be able to alter target temperature and target humidity."
    sides:
      - step 1: when contended
        says:
          - "Tom had lowered them from the shed while I dithered, and I put them back up without knowing. It should have stopped me."
          - "Two of us tinker. If the figures have moved since I last saw them, I'd rather mine were thrown out."
      - step 1: when never_reads
        says:
          - "I do it from Dad's old timer panel, which shouts numbers down the wire and hears nothing back."
          - "It's my little weather script that sends them, and it hasn't the wit to ask what they were before."
  - by: controller
    about: reading
    steps:
      - create; sets temperature, humidity
    says:
      - "2 Feb. Sleet. Each minute the controller files a new reading for its zone, temperature and humidity."
    sides:
      - step 1: when retried
        says:
          - "Wet glass spoils the radio so it often says the same one over, and my heat sums go wrong unless that counts once."
          - "When it hears no answer it repeats itself, like Mother. Only one should go in the book."
      - step 1: when no_retry_key
        says:
          - "The odd double does no harm to an average, and the poor thing has no memory for numbering its messages."
          - "Its chip can't invent a fresh label for each send, so none must be expected. Who cares if one's in twice."
  - by: grower
    about: zone
    holds: id
    steps:
      - list readings; shows temperature, humidity, logged time; filters logged time range
    says:
      - "11 Feb. Why the scorch? Like any grower I began with only the zone's id, and went through its readings between one logged time and another: temperature, humidity, logged time."
    sides:
      - step 1: when feed
        says:
          - "More kept arriving as I read and I lost my place. Want to carry on from where I was, none doubled, none missed."
          - "They pile up by the minute even while I'm looking, which oughtn't to make me read any over again."
      - step 1: when pages
        says:
          - "Should like it as a ledger, so I know how many there are and can open it at page ninety."
          - "I want the number of them at the top, and to turn to any leaf I choose without thumbing through."
  - by: controller
    about: alarm
    steps:
      - create; sets cause
      - by grower; holds id; read; shows cause, zone.name
      - action silence
    says:
      - "19 Feb, 3 a.m. Boiler out. The controller raised a new alarm with its cause. The grower (me, in wellingtons) was sent only the alarm's id, read the cause and the zone's name, and silenced it."
  - by: grower
    about: alarm
    steps:
      - watch
      - read; shows cause, status
    says:
      - "20 Feb. Slept badly. The grower's siren must get wind of any new or changed alarm, then fetch its cause and status."
    sides:
      - step 1: when push
        says:
          - "Five minutes of frost kills the lot. The siren firm gave me an address for Glasswise to ring at once."
          - "It shouldn't have to ask. It's on the internet, waiting to be told, that very second."
      - step 1: when poll
        says:
          - "Nothing from outside can find the farmhouse on our broadband, so it must keep enquiring what's happened since last it asked."
          - "Can't be rung up, the man says. It does the ringing, every minute, for whatever is fresh."
  - by: grower
    about: zone
    holds: id
    steps:
      - create waterings; sets litres; when retried
      - by controller; holds waterings.id; read waterings; shows litres
      - action finish; of waterings
    says:
      - "8 Mar. First real sun. The grower, having just a zone's id, orders a new watering of so many litres; if my phone sends that over again it mustn't drown them twice. The controller, told only the watering's id, reads the litres and marks it finished."
  - by: controller
    about: watering
    steps:
      - list; shows litres; where status == 'due'; when few
    says:
      - "14 Mar. Power cut. On waking, the controller asks for just the waterings that are due, never above five, and the litres of each."
  - by: grower
    about: watering
    holds: id
    steps:
      - action abort
    says:
      - "27 Mar. Clouded over. Had the watering's id and nothing else, and aborted it, as a grower may."
    sides:
      - facts: watering.abort needs a reason
        says:
          - "The water board insists on a reason each time one's aborted. Wrote 'England'."
          - "Won't abort for anybody unless they put down why. Quite right, I'd never remember."
      - says:
          - "Hands covered in compost, so thank goodness it asks for nothing more."
          - "No explaining wanted, nor anywhere to put it."
  - by: controller
    about: controller
    holds: id
    steps:
      - update; sets vent opening; when never_reads
    says:
      - "4 Apr. Swallows! Learned that the controller writes its vent opening to its own record by id, from a motor circuit that can talk but never listen."
  - by: grower
    about: controller
    holds: zone.id
    steps:
      - create; sets zone, serial
    says:
      - "10 Apr. New box for the far house. The grower, with only the zone's id, adds a controller to that zone by giving its serial."
  - by: grower
    about: controller
    holds: serial
    steps:
      - read; shows vent opening, zone.name
    says:
      - "18 Apr. Up a ladder with nothing but a controller's serial. A grower needs its vent opening and its zone's name from that."
    sides:
      - step 1: when tells_forbidden
        says:
          - "Bought it at a farm sale, so do tell me whether it's still on another nursery's books or I've simply misread the label."
          - "'Somebody else's' means a phone call, 'never heard of it' means fetch my glasses. I need to know which."
      - step 1: when conceals
        says:
          - "Thieves try serials to see which are in use, so a neighbour's should draw the same blank as nonsense."
          - "If it's another nursery's, I'm not to know it even exists. Same answer as for a wrong one."
  - by: grower
    about: feed recipe
    steps:
      - create; sets name; with ingredients (salt, grams)
    says:
      - "1 May. Trusses setting. The grower writes a new feed recipe, its name and every ingredient's salt and grams, all saved at a stroke. Half a recipe is poison."
  - by: grower
    about: feed recipe
    holds: id
    says:
      - "12 May. That feed recipe gave us blossom end rot. The grower has only its id, and wants it out of the way."
    sides:
      - steps: delete
        says:
          - "On the bonfire. Deleted, and never to be found again."
          - "Want it rubbed out entirely, as if I'd never thought of it."
      - facts: feed recipe is permanent
        steps: action shelve
        says:
          - "Shelved it. The organic inspector has us keep every feed recipe till doomsday."
          - "Can only shelve, since no feed recipe may be thrown away; the supermarket traces back years."
  - by: picker
    about: crop
    holds: row tag
    steps:
      - read; shows variety
      - create harvests; sets kilos
    says:
      - "30 May. First pick! The picker scans the row tag, all they have to go on, sees the crop's variety, and enters a new harvest of so many kilos."
  - by: picker
    about: harvest
    steps:
      - list; shows kilos, picked date, crop.variety; sort picked date
    says:
      - "7 June. Wages day. Each picker likes to go back through their harvests, hundreds by now, in order of picked date, with kilos, picked date and the crop's variety."
  - by: grower
    about: harvest
    steps:
      - list; shows kilos, picker.name
    says:
      - "15 June. Glut. The grower goes down every harvest by the nursery's pickers, reams of them, for kilos and the picker's name."
    sides:
      - step 1: shows picker.piece rate; when one_trip
        says:
          - "Want the picker's piece rate on each line as it comes. Fetching them singly on our connection would take till Christmas."
          - "The picker's piece rate too, in the one helping, not sent for afterwards."
      - facts: grower never reads picker.piece rate
        says:
          - "The agency pays them now, and a grower is never shown any picker's piece rate."
          - "A picker's piece rate is between them and the labour agency; no grower may see it."
  - by: picker
    about: crop
    holds: id
    steps:
      - create sightings; sets pest, snapshot
      - by adviser; holds sightings.id; read sightings; shows pest, snapshot
      - update sightings; sets advice
      - by grower; holds sightings.id; read sightings; shows advice
      - action treat; of sightings
    says:
      - "28 June. Whitefly, blast it. A picker with just the crop's id put in a sighting, naming the pest and uploading a snapshot. The adviser, given only the sighting's id, looked at both and wrote his advice. Then the grower, from that id alone, read the advice and marked it treated."
  - by: adviser
    about: crop
    steps:
      - list; shows variety, sown date, zone.name; search
    says:
      - "5 July. The adviser came to lunch. Has over a thousand crops in his care and searches them by any word, getting variety, sown date and the zone's name."
  - by: adviser
    about: crop
    holds: id
    steps:
      - create forecasts; sets weeks ahead; shows expected kilos
    says:
      - "16 July. Buyer nagging. From a crop's id only, the adviser runs a new forecast so many weeks ahead, for the expected kilos."
    sides:
      - step 1: when later
        then: read forecasts; shows expected kilos
        says:
          - "It thinks for the best part of an hour. He sets it off, walks the rows, and looks again."
          - "Slow as a marrow. Only says it has begun; one goes back for the figure after supper."
      - step 1: when at_once
        says:
          - "Answer came in the same blink as the asking, as it must with the buyer holding on."
          - "He won't look twice, so the figure has to be in what comes straight back."
  - by: picker
    about: chore
    steps:
      - list; shows instruction, zone.name
    says:
      - "2 Aug. Side-shooting for ever. A picker reads down the chores, an endless list, each with its instruction and the zone's name."
    sides:
      - facts: picker reads chore if picker_id == me
        says:
          - "Tightened things after the row about who gets the easy ones: a picker may now see a chore only if it's in their name."
          - "On top of the usual fence, no picker is ever to see a chore that isn't given to them."
      - says:
          - "All the nursery's, whoever they're down for, since everyone mucks in."
          - "Includes their workmates' too. Whoever's nearest does it."
  - by: grower
    about: chore
    steps:
      - list; shows instruction
      - delete
    says:
      - "20 Aug. Too hot to work. The grower goes through the great heap of chores, reading each instruction, and deletes an armful."
    sides:
      - step 2: when all_or_nothing
        says:
          - "They're stages of one job, so the whole armful goes or it all stays."
          - "If one won't budge, leave every one of them be. Can't abide a thing half done."
      - step 2: when one_by_one
        says:
          - "Like weeding: pull what comes, and tell me which wouldn't."
          - "A stubborn one needn't save the rest, so long as I hear how each went."
  - by: grower
    about: crop
    holds: id
    says:
      - "6 Sept. The late plums are colouring. The grower has that crop's id, no more."
    sides:
      - steps: action ripen
        says:
          - "Declared it ripened, a solemn step that can be taken only from green and never taken back."
          - "Pressed Ripen. It's a proper event, once in a crop's life."
      - facts: crop.status is a free label
        steps: update; sets status
        says:
          - "Changed its status, and may change it back tomorrow. It's only chalk on a slate."
          - "Put its status to what I felt like. Nothing hangs on it and any order will do."
  - by: grower
    about: seed lot
    holds: packet code
    steps:
      - read; shows germination rate, breeder
    says:
      - "12 Nov. Catalogue weather. With only the packet code, a grower looks up the seed lot's germination rate and breeder."
    sides:
      - step 1: when bookmark
        says:
          - "It's on every packet for all to see. I'd like a link with the code in, to keep among my favourites."
          - "Nothing hushed about the code, and I want to come back to that very page by its address in spring."
      - facts: seed lot.packet code is secret
        says:
          - "Had to scratch off foil for it. The packet code is a secret, worth a licence fee, and mustn't lie about in web addresses."
          - "Sworn to keep the packet code secret, even from whatever logs these machines keep."
