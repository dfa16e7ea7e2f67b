version: 3
world: talent_casting
revision: 1
split: test
brief:
  - "Slate is where film and telly get cast. Its founder, a casting director for twenty years, doesn't type; these are her voice memos, transcribed as spoken."
  - "Okay, is this recording? Right. Slate. Productions put up parts, agents put up their performers, somebody gets the job. I'll just talk and you build it. [Transcribed from voice memos.]"
model:
  production:
    fields:
      title: required
      format: feature|series|commercial|stage, required
      cast budget: money, label backstage
  caster:
    fields:
      name: required
  engagement:
    fields:
      production: link, required
      caster: link, required
  producer:
    fields:
      production: link, required
      name: required
  part:
    fields:
      production: link, required
      character name: required
      breakdown: required
      accent: scouse|geordie|irish|american|neutral
      closing date: date
      open call: boolean
      script pages: binary, bulky
      script code: unique, server
  agency:
    fields:
      name: required
  agent:
    fields:
      agency: link, required
      name: required
      direct line: string
  performer:
    fields:
      agency: link, required
      stage name: required
      union number: required, unique
      height: integer
      headshot: binary, bulky
      birth date: date
      lowest rate: money
  credit:
    fields:
      performer: link, required
      show title: required
      year: integer, required
  absence:
    fields:
      performer: link, required
      first day: date, required
      last day: date, required
  submission:
    fields:
      part: link, required
      performer: link, required
      pitch: string
      verdict: label backstage
    transitions:
      shortlist: sent -> shortlisted
      release: sent|shortlisted -> released
  tape:
    also: self tape
    fields:
      submission: link, required
      footage: binary, required, bulky
      caption: string
      running time: integer, server
    transitions:
      retract: live -> retracted
  callback:
    also: recall
    fields:
      submission: link, required
      venue: required
      call time: datetime, required
      desk number: unique, server
    transitions:
      confirm: invited -> confirmed
      attend: confirmed -> attended
  offer:
    permanent: true
    fields:
      submission: link, required
      fee: money, required
      billing: string
      deal number: unique, server
    transitions:
      authorise: drafted -> authorised
      accept: authorised -> accepted
      decline: authorised -> declined
  perk:
    fields:
      offer: link, required
      wording: required
      cash value: money
  scouting note:
    fields:
      caster: link, required
      talent name: required
      impression: string
    transitions:
      pursue: spotted -> pursued
roles:
  hopeful:
    anonymous: true
    says: "Some kid on the website, no account."
    rules:
      reads part if open_call == true: "They get a part if it's flagged open call, and otherwise, no, nothing."
      never reads backstage, part.script pages, part.script code: "No backstage fields, obviously, and not a part's script pages or script code."
      never reads performer, credit, absence, submission, tape, callback, offer, perk, scouting note, engagement: "Performers, credits, absences, submissions, tapes, callbacks, offers, perks, scouting notes, engagements, all of that's behind the curtain."
  performer:
    rules:
      reads performer if id == me; reads credit, absence, submission if performer_id == me: "An actor gets their own performer record, their own credits, absences, submissions, and not a peep at another actor's."
      reads tape, callback via submission: "Tapes and callbacks, if the submission's theirs, they're theirs, otherwise not."
      never reads backstage, offer, perk, scouting note: "Backstage fields would destroy them, so never, and no offers, perks or scouting notes either."
      never writes submission.shortlist, submission.release: "And they can't shortlist or release a submission, bless them."
  agent:
    says: "Acts for everybody on their agency's books."
    rules:
      reads performer if agency_id == me.agency_id; reads credit, absence via performer: "Agents poach, so they only get performers signed to their agency, and just those people's credits and absences."
      reads submission if performer.agency_id == me.agency_id; reads tape, callback, offer via submission; reads perk via offer: "Submissions, only where the performer's with their agency, and the tapes, callbacks and offers go with the submission, and perks go with the offer."
      never reads backstage, scouting note: "Backstage fields, scouting notes, God, no."
      never writes offer.authorise, offer.fee, offer.create, submission.shortlist, submission.release, part: "They don't create or authorise an offer or touch its fee, don't shortlist or release submissions, don't write parts."
  caster:
    says: "The casting director. Freelance, so several productions on the go, an engagement for each."
    rules:
      writes part if production.engagements.caster_id == me: "I can nose at anybody's parts, but adding or changing one, that's only on a production where I've got an engagement."
      reads submission if part.production.engagements.caster_id == me; reads tape, callback, offer via submission; reads perk via offer: "I get a submission only when I've an engagement on its part's production, ditto its tapes, callbacks and offers, and those offers' perks."
      never reads performer.lowest rate: "I'm never to know a performer's lowest rate, more's the pity."
      never writes offer.authorise, offer.accept, offer.decline, performer: "I don't authorise, accept or decline offers, and I can't edit a performer."
  producer:
    says: "The money. One production each."
    rules:
      reads submission if part.production_id == me.production_id; reads tape, callback, offer via submission; reads perk via offer: "Producers get submissions for parts in their one production, full stop, plus the tapes, callbacks and offers hanging off those, plus the perks on those offers."
      reads production.cast budget if id == me.production_id: "Cast budget, only for their own production."
      never reads performer.lowest rate, scouting note: "Keep them right away from a performer's lowest rate and from scouting notes."
      never writes offer.accept, offer.decline: "Accepting or declining an offer, not their job."
journeys:
  - by: hopeful
    about: part
    steps:
      - list; shows character name, production.title; filters accent; search
      - read; shows breakdown, closing date
    says:
      - "So, um, a hopeful lands on the site, there's hundreds of open call parts. They type a few words to search, they filter on accent, they get character name and the production's title. Tap one, there's the breakdown and the closing date."
      - "Thinking about the sixteen-year-old in Sunderland. The hopeful. Big long list of open call parts, character name, title of the production, and she can search it, and knock it down to one accent. Then she opens one up for closing date and breakdown."
  - by: caster
    about: production
    holds: id
    steps:
      - create parts; sets character name, breakdown, closing date
    says:
      - "Day one, I'm the caster, I've got the production's id, nothing else, and I'm putting in, like, thirty new parts. Character name, breakdown, closing date on each."
    sides:
      - step 1: when all_or_nothing
        says:
          - "And if the mother goes up without the daughter I get the wrong families, so one dud and the whole lot's off."
          - "It's the full cast or it's nobody, okay? Never seventeen in and thirteen not."
      - step 1: when one_by_one
        says:
          - "If I've fluffed Second Policeman, fine, tell me it was him, but put the rest up."
          - "They sink or swim separately, I just need to hear who sank."
  - by: caster
    about: part
    holds: id
    steps:
      - update; sets script pages
    says:
      - "Writer's sent new script pages, again. So the caster, with just the part's id, uploads the file. That's it, that's the memo."
      - "Quick one. Caster's got a part's id and only that, and she bungs the script pages up, it's a PDF."
  - by: caster
    about: part
    holds: id
    steps:
      - update; sets breakdown
    says:
      - "Director's decided he's fifty now, not thirty. So the caster rewrites the breakdown, and the part's id is all she's going on."
    sides:
      - step 1: when contended
        says:
          - "Only my associate's in there too, and she flattened my version Tuesday. If it's moved on since you opened it, it should say no."
          - "There's two of us fiddling with it, always, so whoever's typing over an old copy needs to get stopped."
      - step 1: when never_reads
        says:
          - "I do it by dictating to the car, and the car just sends. It can't go and look at what's there."
          - "That comes out of the screenwriting app, which squirts the text across blind, it's got no way of loading the part."
  - by: agent
    about: part
    steps:
      - watch
      - read; shows character name, breakdown
    says:
      - "[traffic noise] Agents live or die on hearing there's a new part. Agent finds out, then reads the character name and the breakdown."
    sides:
      - step 1: when push
        says:
          - "The big firms have their own servers sat waiting, they want us to ping them, like, that second."
          - "First in gets seen, so they give us a URL of theirs and we shout down it straight off."
      - step 1: when poll
        says:
          - "It's Maureen with a laptop, there's nothing for us to ring. Her thing comes by now and again going, what's new since ten?"
          - "Their office software can't be contacted, at all, it has to wander over and ask for the changes since last time."
  - by: agent
    about: part
    holds: id
    steps:
      - list submissions.performer; shows stage name; when few
      - create submissions; sets performer, pitch
      - by caster; holds submissions.id; read submissions; shows pitch, performer.stage name
      - action shortlist; of submissions
    says:
      - "Right, the main event. Agent's got a part's id, that's all. Runs down their performers by stage name, it's forty tops, picks one, makes a new submission with a pitch. Then the caster gets just the submission's id, reads the pitch and the performer's stage name, and shortlists it."
  - by: agent
    about: part
    holds: script code
    steps:
      - read; shows character name, script pages
    says:
      - "We send round a script code, and the agent, with that and nothing but that, gets the part's character name and script pages."
    sides:
      - step 1: when bookmark
        says:
          - "It's no big mystery, they'll stick it in their favourites, so I want a normal link with the code sitting right in it."
          - "Code's not hush-hush or anything. It should be a page you can paste in an email, code and all."
      - facts: part.script code is secret
        says:
          - "The studios are paranoid, one got lifted from somebody's address bar and the ending was on Reddit. That code is top secret."
          - "And the code's basically the key to the safe, yeah? Mustn't turn up in histories, logs, anywhere."
  - by: agent
    about: performer
    holds: union number
    steps:
      - read; shows stage name, lowest rate
    says:
      - "Someone rings up, gives a union number, that's all the agent has, and they want the performer's stage name and lowest rate."
    sides:
      - step 1: when conceals
        says:
          - "If it's another agency's client, play dumb. Exactly as if we'd never heard of them, or they'll go fishing for who's on Slate."
          - "Not yours and not on here, those two have to come out identical, I mean no tell whatsoever."
      - step 1: when tells_forbidden
        says:
          - "And 'signed to someone else' is a totally different conversation from 'not on Slate', so they need to know which it is."
          - "Don't fudge it. Exists but hands off, that's one answer. Doesn't exist, that's another."
  - by: agent
    about: absence
    steps:
      - list; shows first day, last day, performer.stage name; filters first day range; sort first day
    says:
      - "Who's away when. The agent wants absences across all their people, there's loads, first day, last day, performer's stage name. Just the ones whose first day falls between two dates they give, and ordered by first day."
      - "Oh, and clashes. Agent gives a from and a to for first day, gets their clients' absences, could be hundreds, earliest first day at the top, with the last day and the performer's stage name alongside."
  - by: performer
    about: absence
    steps:
      - create; sets first day, last day
    says:
      - "Panto season. Performer puts in a new absence for themselves, first day, last day, done."
      - "They never tell anyone they've gone to Crete. So let the performer add an absence, just a first day and a last day."
  - by: performer
    about: credit
    steps:
      - list; shows show title, year; when few
      - delete
    says:
      - "Everyone's got a yoghurt advert they're ashamed of. Performer looks at their credits, it's a couple of dozen if they're lucky, show title and year, picks the yoghurt, deletes it."
  - by: performer
    about: submission
    holds: id
    steps:
      - create tapes; sets footage, caption; shows running time
    says:
      - "Self-tapes. Performer's been texted a submission's id, only that, and they make a new tape, upload the footage, put a caption. And they want the running time back, because we're strict on two minutes."
    sides:
      - step 1: when later
        then: read tapes; shows running time
        says:
          - "Which takes ages, it's converting for a quarter of an hour, so just say 'got it' and they pop back for the number."
          - "We won't know that till the video's been chewed through, twenty minutes maybe. They go make tea and look again."
      - step 1: when at_once
        says:
          - "Like, instantly, as the upload's answer, while the ring light's still up."
          - "Raj says it's written in the file, takes no time, so it comes back with the thank-you. No popping back."
  - by: performer
    about: tape
    holds: id
    says:
      - "Three in the morning, performer decides they hate the tape. They've got its id and, um, nothing else."
    sides:
      - steps: delete
        says:
          - "It's their face, so they delete it and it's gone-gone. Not in some cupboard for training robots."
          - "Union's very firm, they get to delete it, properly, off the face of the earth."
      - facts: tape is permanent
        steps: action retract
        says:
          - "They can retract it, sure, but we never bin a tape, ever, the insurers want the lot kept."
          - "So it gets retracted. Still exists, though, all tapes do, forever, in case there's a row about who was seen."
  - by: caster
    about: part
    holds: id
    steps:
      - list submissions; shows pitch, performer.stage name
    says:
      - "Sunday night, glass of wine, the caster's got just a part's id and goes through its submissions, two thousand for a lead. Pitch and performer's stage name."
    sides:
      - step 1: when feed
        says:
          - "I'm thumbing down and down and they're still pouring in, and I do not want the same boy twice, or to miss one."
          - "More keep arriving as I swipe, and that can't shuffle what I've got left."
      - step 1: when pages
        says:
          - "We split it, I go 'you start at page twenty', so she has to jump there, and I need the grand total."
          - "Proper page numbers, please, and how many altogether, so I can go straight to where I nodded off."
  - by: caster
    about: submission
    holds: id
    steps:
      - read; shows pitch, performer.stage name
    says:
      - "In the room, director goes, who's this? Caster's only got the submission's id, needs the pitch and the performer's stage name."
    sides:
      - step 1: shows performer.birth date; when one_trip
        says:
          - "And the performer's birth date, for the child licences. One hit, all of it, we're in a church basement on one bar."
          - "Plus their birth date, and it's got to be the one request, he will not sit through a second spinner."
      - facts: caster never reads performer.birth date
        says:
          - "Not the birth date, though. Age discrimination. Casters can't see a performer's birth date, anywhere, ever."
          - "Lawyer rang, by the way: a performer's birth date is a total no for casters from now on."
  - by: caster
    about: submission
    holds: id
    steps:
      - create callbacks; sets venue, call time
      - by agent; holds callbacks.id; action confirm; of callbacks
      - by performer; holds callbacks.id; read callbacks; shows venue, call time, desk number
    says:
      - "We like her! So from the submission's id, just that, the caster sets up a new callback, venue, call time. Agent's sent only the callback's id and confirms it. Then the performer gets that same id, no more, and looks up venue, call time and desk number."
  - by: caster
    about: callback
    holds: desk number
    steps:
      - action attend; when tells_conflict
    says:
      - "They walk in, they say their desk number, and off that alone the caster marks the callback attended. And 'no such number' is one thing, 'it's not in confirmed' is another, I need to know which."
  - by: caster
    about: submission
    holds: id
    steps:
      - action release
    says:
      - "The horrible bit. It's not going their way, so the caster releases the submission, working off its id alone."
    sides:
      - facts: submission.release needs a reason
        says:
          - "We signed that no-ghosting pledge, so nobody releases anyone without giving a reason. Compulsory."
          - "Make me type a reason. Make everybody. Too tall, whatever, but it won't go without one."
      - says:
          - "And don't ask me why, there's never a why, I've got nine hundred to do."
          - "No little box for explanations, nobody wants that written down."
  - by: caster
    about: submission
    holds: id
    steps:
      - create offers; sets fee, billing; with perks (wording, cash value)
      - by producer; holds offers.id; read offers; shows fee, billing
      - action authorise; of offers
      - by agent; holds offers.id; action accept; of offers
    says:
      - "[dog barking] Deal time. Caster, just the submission's id, drafts a new offer, fee, billing, and its perks in the same breath, each with wording and cash value. Producer gets only the offer's id, reads fee and billing, authorises. Agent gets only that id too, and accepts."
    sides:
      - step 1: when retried
        says:
          - "I draft these on trains, and after a tunnel the phone has another go. That can't become two offers, we'd owe her double."
          - "If my draft gets sent again because the wifi hiccuped, it's still the one offer. Please. That happened with a dame."
      - step 1: when no_retry_key
        says:
          - "A doubled draft, who cares, producer ignores it. And our deal-memo template can't make up those one-time tag things, so don't insist."
          - "Raj wanted a special don't-repeat number required on each draft. No. Spare drafts hurt nobody."
  - by: agent
    about: offer
    steps:
      - list; shows fee, deal number; where status == 'authorised'; sort fee; when few
      - action decline
    says:
      - "Agent's in-tray is only the offers sitting at authorised, never more than ten or so, fee and deal number, sorted on fee. They pick the insulting one and decline it."
      - "So an agent pulls up offers, but just authorised ones, you could count them on your fingers. Deal number, fee, biggest fee first. And declines one, to look tough."
  - by: producer
    about: tape
    steps:
      - list; shows caption, submission.performer.stage name; where submission.status == 'shortlisted'
      - read; shows footage
    says:
      - "Producer's got no patience, so it's just tapes whose submission is shortlisted, still a few hundred. Caption, and the stage name of that submission's performer. Click one, get the footage."
  - by: producer
    about: submission
    holds: id
    says:
      - "Okay so producer and agent, they've each got the same submission's id and nothing more."
    sides:
      - by: producer, agent
        steps: read; shows status, pitch
        says:
          - "Both just want status and pitch. Same screen, don't build it twice."
          - "They're on a call together staring at the status and the pitch, and it should be literally the same page."
      - steps:
          - read; shows status, verdict
          - by agent; holds id; read; shows status, pitch
        says:
          - "Producer looks at status and our verdict. Agent looks at status and pitch, and if an agent ever sees a verdict I'm emigrating."
          - "For the agent it's pitch and status. For the producer it's status and the verdict, which says things like 'wooden', so, not for agents."
  - by: caster
    about: scouting note
    steps:
      - list; shows talent name, impression; search
    says:
      - "Who was that girl at the drama school showcase? Caster searches the scouting notes, years of them, any old words, and gets talent name and impression."
    sides:
      - facts: caster reads scouting note if caster_id == me
        says:
          - "That's my little black book, mind. A caster can only ever get at scouting notes she wrote herself."
          - "And we're rivals, so any scouting note is strictly for the caster whose note it is."
      - says:
          - "Everyone's, I mean. All the casters chuck theirs in one pot, that's the whole point."
          - "It might've been another caster who saw her, so it goes through theirs as well as mine."
  - by: caster
    about: scouting note
    holds: id
    says:
      - "Sorry, me again. Caster's got the id of one of her scouting notes, just the id."
    sides:
      - steps: action pursue; where caster_id == me
        says:
          - "She decides to pursue it, and that's a real step, once, from spotted, no going back."
          - "She hits pursue. Which is a proper commitment with rules, it only works on a spotted one."
      - facts: scouting note.status is a free label
        steps: update; sets status; where caster_id == me
        says:
          - "She changes the status. It's a highlighter pen, honestly, either way, back again, means nothing."
          - "And flips its status to whichever she fancies. No rules, it doesn't set anything off."
  - by: performer
    about: performer
    steps:
      - read; shows height, headshot
      - update; sets height, headshot
    says:
      - "Performer has a look at their own height and headshot, and then changes both, uploads the one with the beard, gains an inch."
      - "New photos done, so the performer checks what we've got for their headshot and height, then uploads a fresh headshot and, ahem, corrects the height."
