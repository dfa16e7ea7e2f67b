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
      shelve: mixing -> shelved, hides it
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
    stories:
      - "3 Jan. We have nine compartments under glass and no nursery in the county has more than twelve. With my first tea I want all of mine down one screen: what each is called, how warm I've asked for it to be, and how moist. Dad's system printed the gas tariff across the top, which only spoiled breakfast."
      - "6 Jan. Tom, who grows here with me, has pencilled in the margin: 'How damp and how hot we've told it to hold each zone, beside what we call that zone. All of ours, without typing anything. You can count them on your fingers, here or anywhere.'"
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
        stories:
          - "21 Jan. Tom cooled the seedling house from the shed while I sat dithering with the old figures in front of me. Then I saved, and undid him without knowing. When either of us in charge opens a house by its id and changes the warmth and moisture it aims for, a save made on figures that have since moved should be turned away."
          - "23 Jan. Tom's hand: 'I take the compartment's id and put in how hot and how damp it's to be kept. But two of us run this place, and if she has been in between my looking and my saving, I want stopping. The timer panel's gone for scrap, so we both have proper screens now.'"
      - step 1: when never_reads
        says:
          - "I do it from Dad's old timer panel, which shouts numbers down the wire and hears nothing back."
          - "It's my little weather script that sends them, and it hasn't the wit to ask what they were before."
        stories:
          - "21 Jan. Dad's timer panel can shout down the wire but can't hear a thing back. Signed in as me, who run the place, and knowing only the house's id, it sends how warm and how moist that house should be held. Tom asked if it could check first for changes of his. It can't, and he must lump it."
          - "24 Jan. Tom writes: 'Those of us who run the nursery set the heat and damp to aim for with two dials by the door. The dials have the compartment's id wired in and no way of fetching anything, so whatever I turn them to simply goes in. The vents are the grey box's affair.'"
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
        stories:
          - "2 Feb. Sleet on the aerial. The grey box never heard that its 9.14 got through, said it over three more times, and my heat sums came out tropical. Every minute it files how warm and how moist the air is in its own house, and one minute's report should go in the record once however often it's said."
          - "5 Feb. The fitter explained over cake: each minute the unit on the wall logs a fresh entry for its own compartment, degrees and dampness, and keeps sending that entry until it's acknowledged. Glasswise must recognise one it already has, since I pay for gas by those totals. The old paper drum used to run out of ink."
      - step 1: when no_retry_key
        says:
          - "The odd double does no harm to an average, and the poor thing has no memory for numbering its messages."
          - "Its chip can't invent a fresh label for each send, so none must be expected. Who cares if one's in twice."
        stories:
          - "2 Feb. The grey box has no memory to speak of and couldn't put a number of its own on each message if it tried. It just files a new note every minute of how warm and how moist its own house is. Sleet makes it say one over now and then, which does an average no harm."
          - "4 Feb. Asked the fitter if the wall unit might mark each report so repeats could be spotted. No, he says, not with that chip, and Glasswise mustn't insist on it. So: a fresh entry for its zone each minute, degrees and dampness, and the odd double can stay."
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
        stories:
          - "11 Feb. Why the scorch? Took the house's id and worked through what its box had recorded from Friday noon onwards to Sunday midnight: warmth, moisture and when each was taken down. Fresh ones land every minute and kept shunting the rest along, so I met some again and missed others. A grower should be able to carry on from where she'd got to."
          - "13 Feb. Tom's note: 'Thousands of air measurements, and the box adding to them while I scroll; I mustn't lose my place. I grow here, I've the zone's id, I give a from and a to for when they were logged, and I want that moment, degrees and dampness for each. Never mind the alarms, I heard those.'"
      - step 1: when pages, counted
        says:
          - "Should like it as a ledger, so I know how many there are and can open it at page ninety."
          - "I want the number of them at the top, and to turn to any leaf I choose without thumbing through."
        stories:
          - "11 Feb. The insurer wants to know how many air measurements the scorched house has between two moments, and then says 'turn to the ninetieth sheet'. I run the place, so it falls to me. From the house's id and those two bounds, I need them like a ledger I can open anywhere, each with warmth, moisture and when it was taken down."
          - "14 Feb. Tom and I, who run this place, shared out the scorch enquiry: sheets one to forty for him, the rest for me, once it had told us how many lines there were. Each puts in the compartment's id and the earliest and latest moment wanted, and gets what the box recorded: when, how hot, how damp. Dad would have blamed the pickers."
  - by: controller
    about: alarm
    steps:
      - create; sets cause
      - by grower; holds id; read; shows cause, zone.name
      - action silence
    says:
      - "19 Feb, 3 a.m. Boiler out. The controller raised a new alarm with its cause. The grower (me, in wellingtons) was sent only the alarm's id, read the cause and the zone's name, and silenced it."
    stories:
      - "19 Feb, 3 a.m. Boiler out. The grey box raised an alert, saying what had set it off. My phone got that alert's id and not a word more. Being the one who runs the place, I looked up what the trouble was and what the house is called, and shut the noise off. The old bell used to wake the whole lane."
      - "22 Feb. Tom, on his night as duty grower: 'A text with only an alarm's id in it. From that I see what we call the compartment and whether it's frost, heat or the pump, then I hush it. It was the unit on the wall that created the thing, and gave the trouble as pump.'"
  - by: grower
    about: alarm
    steps:
      - watch; for new, changed
      - read; shows cause, status
    says:
      - "20 Feb. Slept badly. The grower's siren must get wind of any new or changed alarm, then fetch its cause and status."
    sides:
      - step 1: when push
        says:
          - "Five minutes of frost kills the lot. The siren firm gave me an address for Glasswise to ring at once."
          - "It shouldn't have to ask. It's on the internet, waiting to be told, that very second."
        stories:
          - "20 Feb. Five minutes of frost kills the lot, so the siren can't sit about until it next thinks to ask. Its makers gave me an address where Glasswise can reach it. It works under my grower's login, and on hearing that an alert has been raised or altered, fetches what set it off and whether it's still sounding."
          - "25 Feb. Tom says: 'The hooter in the yard signs in as one of us growers and listens on the open internet. Tell it the moment any alarm is new or different, and it'll look up what the trouble is and whether it's been hushed. The last lot wanted us to check every quarter hour. We lost a house of seedlings.'"
      - step 1: when poll
        says:
          - "Nothing from outside can find the farmhouse on our broadband, so it must keep enquiring what's happened since last it asked."
          - "Can't be rung up, the man says. It does the ringing, every minute, for whatever is fresh."
        stories:
          - "20 Feb. The siren firm asked for an address where Glasswise could reach the farmhouse. On our broadband there's no such thing. So the siren, signed in as me the grower, must keep enquiring which alerts have been raised or altered since it last asked, and then fetch for each what set it off and whether it's still sounding."
          - "26 Feb. Tom has rigged a hooter on his grower's login. Every half minute it asks after any alarms new or changed since its previous go, then looks up what the trouble is and whether it's been hushed. It sits behind the shed router, where nothing from outside can get at it."
  - by: grower
    about: zone
    holds: id
    steps:
      - create waterings; sets litres; when retried
      - by controller; holds waterings.id; read waterings; shows litres
      - action finish; of waterings
    says:
      - "8 Mar. First real sun. The grower, having just a zone's id, orders a new watering of so many litres; if my phone sends that over again it mustn't drown them twice. The controller, told only the watering's id, reads the litres and marks it finished."
    stories:
      - "8 Mar. First real sun. My phone lost signal, sent my order again, and the far house got two soakings. Never again. Being in charge here, I give a house's id and book it a drink of so much water. The grey box is handed that booking's id, nothing else, looks up how much, and reports it done when the taps close."
      - "10 Mar. The fitter on irrigation: the wall unit gets only a watering's id, checks the quantity, and marks it carried out. Before that, whoever runs the nursery has ordered it from the compartment's id, saying how much; and an order the handset repeats after a dropout is still the one order. What's in the feed doesn't come into it."
  - by: controller
    about: watering
    steps:
      - list; shows litres; where status == 'due'; when few
    says:
      - "14 Mar. Power cut. On waking, the controller asks for just the waterings that are due, never above five, and the litres of each."
    stories:
      - "14 Mar. Power cut. When the grey box comes to, it asks which of its drinks are still waiting to be given, and how much water each is. There are never above five. It has no use for the ones already done or called off. Dad's clockwork valve simply forgot, and so did Dad."
      - "16 Mar. Tom's note on the wall unit: 'Only two or three waterings are ever outstanding, five at the very worst. After a restart it wants those alone, all in one go, with the quantity for each, and nothing from the season's history.'"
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
        stories:
          - "27 Mar. The water board now has it that nobody may call off a booked irrigation without saying why. Clouded over at ten, so I, whose nursery this is, took the id of the one still waiting and stopped it. Wrote 'England' in the box. The pump was glad of the rest."
          - "29 Mar. Tom: 'Scrubbed this afternoon's watering, having just its id. I'm one of the growers, and even so it wouldn't go through until I had typed an explanation, which is the rule for everyone. Put that the compost was still wet from yesterday.'"
      - says:
          - "Hands covered in compost, so thank goodness it asks for nothing more."
          - "No explaining wanted, nor anywhere to put it."
        stories:
          - "27 Mar. Clouded over, and me up to the elbows in compost. One knuckle on the screen, with the id of the drink I'd booked, and it was called off, as a grower may. The water board once talked of making us explain each time, but dropped the idea."
          - "30 Mar. Tom: 'No box to fill in and nobody asking why. If you run the nursery and have the id of a watering that hasn't happened yet, you stop it going ahead, and there's an end of it. It stays on the record as not given.'"
  - by: controller
    about: controller
    holds: id
    steps:
      - update; sets vent opening; when never_reads
    says:
      - "4 Apr. Swallows! Learned that the controller writes its vent opening to its own record by id, from a motor circuit that can talk but never listen."
    stories:
      - "4 Apr. Swallows! Learned that the motor circuit in the grey box can talk but never listen. So when the roof lights move, the box writes how far open they now stand onto its own record, by its id, without any chance of looking at what was there."
      - "6 Apr. The fitter again. The wall unit knows its own id and notes against itself how wide the vents are. I asked whether it checks the previous figure first; he says that part of it has no receiver at all. Measuring the air is done by a different board."
  - by: grower
    about: controller
    holds: zone.id
    steps:
      - create; sets zone, serial
    says:
      - "10 Apr. New box for the far house. The grower, with only the zone's id, adds a controller to that zone by giving its serial."
    stories:
      - "10 Apr. New grey box for the far house. It came with a maker's number stamped on the side. I have that house's id and nothing else, and as it's my nursery I want to register the box to it under that number. The last firm sent a man in a van and charged for the day."
      - "12 Apr. Tom's instructions to himself: 'To put another wall unit on the system, one of us who run the nursery says which compartment it hangs in (you'll have the zone's id) and copies the serial off its label. Leave the vents alone, it sorts those out.'"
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
        stories:
          - "18 Apr. Bought a grey box at a farm sale, and can't tell if I've misread the number stamped on it or it's still on another nursery's books. I'd like to be told which. When it is ours, that number alone should give a grower how far open its vents stand and what its house is called."
          - "20 Apr. Tom, up a ladder: 'I grow here, I key in the serial off a wall unit and nothing else, and I get what we call its compartment and how wide the vents are. If it's the neighbour's unit, say so. If no unit has that serial, say that, and I'll wipe my glasses.'"
      - step 1: when conceals
        says:
          - "Thieves try serials to see which are in use, so a neighbour's should draw the same blank as nonsense."
          - "If it's another nursery's, I'm not to know it even exists. Same answer as for a wrong one."
        stories:
          - "18 Apr. The constable says thieves try makers' numbers to learn which boxes are in use, so a neighbour's must draw the very same blank as one I'd invented. For our own, a grower up a ladder with only the number stamped on a grey box gets how far open its vents stand and what its house is called."
          - "21 Apr. Tom: 'Typed in a wall unit's serial, all I had, for its compartment's name and how wide the vents were. Got a digit wrong first go. Whether that hit the unit over the hedge or no unit at all I couldn't tell, and that's how we growers want it. The old system blurted out the owner.'"
  - by: grower
    about: feed recipe
    steps:
      - create; sets name; with ingredients (salt, grams)
    says:
      - "1 May. Trusses setting. The grower writes a new feed recipe, its name and every ingredient's salt and grams, all saved at a stroke. Half a recipe is poison."
    stories:
      - "1 May. Trusses setting. Wrote up a new mix for the tanks, as falls to whoever runs the place: what I'm calling it, and each thing that goes in, which chemical and what weight. It must be saved whole in one stroke, since half a mix is poison. Dad kept his on a fag packet."
      - "3 May. Tom's complaint: 'Calcium nitrate 900, potassium sulphate 350, and so on down. When one of us in charge enters a new feed recipe, those lines, each a salt and its weight, should go in together with its title. I won't save an empty one and add them afterwards.'"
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
        stories:
          - "12 May. That tank mix gave us blossom end rot. I'm in charge here, I have its id, and I want it on the bonfire, with nothing left for anybody to find. Tom thought it might just be put by in case. In case of what?"
          - "14 May. Tom: 'Typed in a feed recipe as a trial and never used it. Nobody inspects those, so whoever runs the nursery should be able to take its id and wipe it off the system for good, as if it had never been written.'"
      - facts: feed recipe is permanent
        steps: action shelve
        says:
          - "Shelved it. The organic inspector has us keep every feed recipe till doomsday."
          - "Can only shelve, since no feed recipe may be thrown away; the supermarket traces back years."
        stories:
          - "12 May. The organic inspector has us keep every tank mix ever written, till doomsday; none can be rubbed out. So for the one that gave us blossom end rot I, the grower, take its id and put it by, no longer to be made up."
          - "15 May. Tom: 'Wanted to burn that feed recipe. But no recipe is ever erased, for certification, so what we growers do is give its id and take it out of use. There it sits for posterity, marked as one we've stopped mixing.'"
  - by: picker
    about: crop
    holds: row tag
    steps:
      - read; shows variety
      - create harvests; sets kilos
    says:
      - "30 May. First pick! The picker scans the row tag, all they have to go on, sees the crop's variety, and enters a new harvest of so many kilos."
    stories:
      - "30 May. First pick! Ana from the gang scans the label at the end of the row, which is all she has to go on, sees what kind of tomato is planted there, and books in what her crate weighs as a new pick from it. We used to give out brass tokens."
      - "1 June. Marek, who picks for us, wrote this: 'I weigh my trolley and enter that as a new harvest off those plants. First I check they're the right sort, Sungold or whatever. The only thing I have is the code on the row's tag. When they were sown is no interest to me.'"
  - by: picker
    about: harvest
    steps:
      - list; shows kilos, picked date, crop.variety; sort picked date
    says:
      - "7 June. Wages day. Each picker likes to go back through their harvests, hundreds by now, in order of picked date, with kilos, picked date and the crop's variety."
    stories:
      - "7 June. Wages day. Each of the gang likes to go back through their own weigh-ins, hundreds by now, in order of the day they were gathered, seeing that day, the weight and what kind of tomato it was. What they're paid for it is a matter for the envelope."
      - "9 June. Ana's note: 'I have picked here four summers and every crate is in there. Let me go through mine arranged by which day I picked them. On each line I want that day, how heavy, and the variety of the plants it came off.'"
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
        stories:
          - "15 June. Glut. On our connection every extra fetch is a minute gone, so when I, who run the place, go down the reams of weigh-ins by our gang, each screenful must come complete in one fetch: the weight, who picked it by name, and what that person is paid per kilo."
          - "17 June. Tom: 'Thousands of harvests to go through, as the grower doing wages. For each I want how heavy, what the picker's called and their pay by weight, all arriving on the line itself. The old program made me open every person separately. Which tomato it was doesn't matter here.'"
      - facts: grower never reads picker.piece rate
        says:
          - "The agency pays them now, and a grower is never shown any picker's piece rate."
          - "A picker's piece rate is between them and the labour agency; no grower may see it."
        stories:
          - "15 June. Glut. The agency pays the gang now, and no grower is ever to learn what any of them gets per kilo. I still go down the reams of weigh-ins by our people, for the weight of each and the name of whoever picked it."
          - "18 June. Tom: 'As grower I look through all the harvests, thousands, for how heavy and what the picker's called. Asked if I might see their pay by weight too. No: that's between them and the agency, and is kept from growers on every screen there is.'"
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
    stories:
      - "28 June. Whitefly, blast it. Ana from the gang, with just that planting's id, reported it, saying which nasty it was and sending up a photo. Our agronomist, given only the report's id, looked at both and wrote in what he recommends. Then I, being in charge, from that same id alone, read his recommendation and marked it as dealt with. Dad would have reached for the nicotine."
      - "2 July. Tom: 'We growers come in last: sent a sighting's id, we read what we're told to do and record that it's been sprayed. It starts with someone picking, who has a crop's id and logs what's attacking it, with a picture uploaded. In between the visiting expert gets the sighting's id, nothing more, sees what bug it is and the picture, and adds his guidance.'"
  - by: adviser
    about: crop
    steps:
      - list; shows variety, sown date, zone.name; search
    says:
      - "5 July. The adviser came to lunch. Has over a thousand crops in his care and searches them by any word, getting variety, sown date and the zone's name."
    stories:
      - "5 July. Our agronomist came to lunch. He has over a thousand plantings on his books, and wants to type any word he remembers and get those that match: what kind of plant, the day the seed went in, and what its house is called. He used to carry a card index in the boot."
      - "8 July. The visiting expert left a note: 'Across my nurseries there are far too many crops to scroll. Give me a box to put a few words in. For each hit I need the compartment's name, the cultivar and when it was sown. Pests I look at on another day.'"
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
        stories:
          - "16 July. Buyer nagging. Our agronomist takes the planting's id, says how many weeks out to look, and sets a new yield prediction going. It thinks for the best part of an hour, so he walks the rows, and then comes back to it for the weight we can hope for."
          - "18 July. From the visiting expert: 'The model replays the whole season's weather, forty minutes on a good day, and my tablet won't hang on that long. I start a forecast from a crop's id and the number of weeks to look forward, then look in after lunch for how much it should yield. The price is your business.'"
      - step 1: when at_once
        says:
          - "Answer came in the same blink as the asking, as it must with the buyer holding on."
          - "He won't look twice, so the figure has to be in what comes straight back."
        stories:
          - "16 July. Buyer holding on the other line. Our agronomist took the planting's id, said how many weeks out to look, and made a new yield prediction, and the weight we can hope for was in the reply. As it must be. The college used to take a fortnight by post."
          - "19 July. From the visiting expert: 'It's one multiplication, so there's nothing to come back for. I ask for a fresh forecast with a crop's id and the number of weeks to look forward, and what it should yield comes straight back to me in the same breath.'"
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
        stories:
          - "2 Aug. After the row about who gets the easy ones, nobody in the gang may see a job anywhere unless it's been put down to them. Each still has an endless list to read through, with what's to be done and what the house is called."
          - "4 Aug. Marek: 'Hundreds of tasks by August. Those of us picking scroll through them for what we're told to do and the name of the compartment. Only my own, though: a chore assigned to Ana is closed to me altogether. On the old blackboard everyone saw everything, and sulked.'"
      - says:
          - "All the nursery's, whoever they're down for, since everyone mucks in."
          - "Includes their workmates' too. Whoever's nearest does it."
        stories:
          - "2 Aug. Everyone mucks in, so any of the gang reads down all the nursery's jobs, whoever they've been put down to. It's an endless list, each line saying what's to be done and what the house is called. Tom wanted people kept to their own and was outvoted."
          - "5 Aug. Marek: 'When I finish picking I look through the chores, hundreds, Ana's and everybody's as well as mine, in case I can lend a hand. I need what we're told to do and the name of the compartment.'"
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
        stories:
          - "20 Aug. Too hot to work. Went through the great heap of jobs for the gang, which is the boss's lot, reading what each says to do, and ticked an armful to be wiped. They're stages of one repotting, and if some went while others stayed somebody would do half of it. So if one won't go, leave them all."
          - "22 Aug. Tom: 'A half-cleared list is worse than one not touched. We growers scroll the chores, hundreds, by their wording, choose twenty and erase them together; one snag and all twenty should still be there. Who they were down for doesn't matter on this screen.'"
      - step 2: when one_by_one
        says:
          - "Like weeding: pull what comes, and tell me which wouldn't."
          - "A stubborn one needn't save the rest, so long as I hear how each went."
        stories:
          - "20 Aug. Too hot to work, so I weeded the great heap of jobs for the gang instead, as the grower must. Read what each says to do and tick an armful to be wiped. As with docks, pull whatever comes, and tell me which wouldn't."
          - "23 Aug. Tom: 'The old program threw out my whole selection because one had gone already. When she or I, in charge here, scroll the gang's tasks, hundreds, by their wording, and choose twenty to erase, I want the nineteen gone regardless and to know how each one fared.'"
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
        stories:
          - "6 Sept. The late plums have coloured. It's my nursery, so with that planting's id I declared it ready to eat: a solemn step, which can be taken only while it stands as green, and never taken back. Dad used to ring a handbell."
          - "8 Sept. Tom: 'There's no going back to green once it's done, and the system should refuse to do it a second time. Whoever runs the nursery gives the crop's id and formally pronounces the fruit mature. What the buyer pays doesn't enter into it.'"
      - facts: crop.status is a free label
        steps: update; sets status
        says:
          - "Changed its status, and may change it back tomorrow. It's only chalk on a slate."
          - "Put its status to what I felt like. Nothing hangs on it and any order will do."
        stories:
          - "6 Sept. Whether a planting is down as green or ripened is only chalk on a slate: no rules, and nothing follows from it. So with the id of the late plums I, the grower, changed the word, and if it turns cold I'll change it back tomorrow."
          - "9 Sept. Tom: 'We who run the nursery take a planting's id and put whichever stage we please against it, ripened today, green again on Friday. Glasswise proposed a one-way ceremony and we said no. It's a note to ourselves, edited like any other.'"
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
        stories:
          - "12 Nov. Catalogue weather. Every seed packet has a code printed on the front for all to see. From that alone a grower should get what share of the batch comes up and who bred it, at an address with the code in, so I can keep it among my favourites."
          - "14 Nov. Tom: 'I want to text her a link that opens straight onto a seed lot, going by the number on the packet, which is in the catalogue anyway. We who run the nursery have nothing else to go on. It should show the firm that raised the strain and how well it sprouts.'"
      - facts: seed lot.packet code is secret
        says:
          - "Had to scratch off foil for it. The packet code is a secret, worth a licence fee, and mustn't lie about in web addresses."
          - "Sworn to keep the packet code secret, even from whatever logs these machines keep."
        stories:
          - "12 Nov. Had to scratch off foil to find the code on the seed packet. Anyone who learns it can claim our licence, and web addresses get written down all over the place. From that code alone, a grower looks up what share of the batch comes up and who bred it."
          - "15 Nov. Tom: 'We growers type in the number from inside the packet, having nothing else, and see the firm that raised that seed lot and how well it sprouts. Those numbers are as good as passwords, and I found last year's in the shed computer's browsing history. Not again.'"
