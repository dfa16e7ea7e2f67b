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
      retract: live -> retracted, hides it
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
    stories:
      - "So some kid with no login comes to the site, and there's hundreds of roles open to the public. She types \"nurse\" or whatever, keeps it to the ones that want, say, a Geordie voice, and each line's who she'd be playing and what the show's called. She taps one and gets the description of the role and the last day to apply."
      - "When I started you bought The Stage and read every column. Now anybody off the street should open a role and see the deadline and the write-up of what we're after. And they find it, out of hundreds, by typing words and choosing how the character speaks, with the results just giving the show's title and the character's name."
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
        stories:
          - "I cast families, right, and if the mother goes up without the daughter I get the wrong people. So when I load thirty new roles onto a show, and all I've got's the show's id, each with who the character is, the description and the last day to apply, one bad one means none of them appear."
          - "Studio announces the whole cast list as one thing, it must never be half there. Casting director has the production's id, sends in the full set of new roles, deadline, write-up and character's name on each, and either that set's up or nothing is and she fixes it. Accents, not at this stage."
      - step 1: when one_by_one
        says:
          - "If I've fluffed Second Policeman, fine, tell me it was him, but put the rest up."
          - "They sink or swim separately, I just need to hear who sank."
        stories:
          - "Look, the lead can't wait because I fluffed Second Policeman. So when I load thirty new roles onto a show, and all I've got's the show's id, each with who the character is, the description and the last day to apply, the good ones appear and I'm told which didn't."
          - "The old system chucked the whole cast list back for one typo, I wept. Casting director has the production's id, sends in a big set of new roles, deadline, write-up and character's name on each, and every role gets its own yes or no, regardless of its neighbours."
  - by: caster
    about: part
    holds: id
    steps:
      - update; sets script pages
    says:
      - "Writer's sent new script pages, again. So the caster, with just the part's id, uploads the file. That's it, that's the memo."
      - "Quick one. Caster's got a part's id and only that, and she bungs the script pages up, it's a PDF."
    stories:
      - "Writer's been up all night, so the scenes they read at audition have changed, again. I've got the id of the role I'm casting, I've got the PDF, I put the PDF on the role. The breakdown's fine as it is."
      - "We used to bike the audition scenes round in envelopes. [laughs] Now whoever's casting it just attaches the file, that chunk of the screenplay, to the role, going by the role's id, and it replaces whatever was there."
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
        stories:
          - "Tuesday I spent an hour on the description of a role, and my associate, who'd had it open since breakfast, hit save and mine was gone. She should've been stopped. So, casting director, role's id, rewording that description, but not on top of something she hasn't seen."
          - "Director's decided he's fifty now, not thirty, so whoever's casting redoes the write-up of who we're looking for, from the part's id. There's three of us in the office all fiddling, mind, and if somebody's got in between my opening it and my saving it, bounce mine. Closing date stays put."
      - step 1: when never_reads
        says:
          - "I do it by dictating to the car, and the car just sends. It can't go and look at what's there."
          - "That comes out of the screenwriting app, which squirts the text across blind, it's got no way of loading the part."
        stories:
          - "I reword the description of a role from the M4, I dictate, and the car sends it off with the role's id. Somebody said shouldn't it check first whether my associate's been in, and, darling, it's a car, it can't fetch anything. What the casting director says goes."
          - "Whoever's casting e-mails a little robot that's signed in as her, part's id in the subject, and the text becomes the new write-up of who we're looking for. Strictly outbound, that robot, never sees the part, so don't ask it for anything it'd have to look up. Director's decided he's fifty now, that sort of change."
  - by: agent
    about: part
    steps:
      - watch; for new, changed
      - read; shows character name, breakdown
    says:
      - "[traffic noise] Agents live or die on hearing there's a new or reworked part. Agent finds out, then reads the character name and the breakdown."
    sides:
      - step 1: when push
        says:
          - "The big firms have their own servers sat waiting, they want us to ping them, like, that second."
          - "First in gets seen, so they give us a URL of theirs and we shout down it straight off."
        stories:
          - "[traffic noise] First one to ring me gets the audition, so the big firms who represent actors have servers sat there waiting, and they want to give us an address and have us knock the second a role goes up or changes. Then they pull who the character is and the description."
          - "An actor's rep reads the write-up and the character's name on every new or altered role. How do they know there is one? We tell them. Their computer signs up once and ours calls it, there and then. They used to pay an intern to sit pressing refresh."
      - step 1: when poll
        says:
          - "It's Maureen with a laptop, there's nothing for us to ring. Her thing comes by now and again going, what's new since ten?"
          - "Their office software can't be contacted, at all, it has to wander over and ask for the changes since last time."
        stories:
          - "The big firms talk about servers, but most people who represent actors are Maureen, with a laptop, in Penge, and there's nothing there for us to knock on. Her program comes by when she opens the lid and asks which roles have gone up or changed since last time. Then she pulls who the character is and the description."
          - "An actor's rep reads the write-up and the character's name on every new or altered role. How do they know there is one? They ask. Every half hour their computer goes, anything since I was last here? Their IT won't have outsiders calling in."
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
    stories:
      - "Right, the main event. The rep's got a role's id. Runs down their own clients by professional name, forty tops, one screen, picks somebody, and puts her up for it with a few lines on why she's perfect. Then I'm sent the id of that suggestion, only that, I read the few lines and her professional name, and I move her onto my list of possibles."
      - "All I get, as casting director, is a submission's id. I read the sales patter and the name the actor works under, and say yes, he makes the first cut. Before that, it's whoever represents him, starting from the role's id: glances over their books, just working names, never above forty, chooses him, writes the patter, enters him for it. Headshots, not in this bit."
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
        stories:
          - "Each role has a little code we send round for the audition scenes, and honestly it's on every noticeboard in Soho. An actor's rep, with only that, gets who the character is and the scenes. They'll want it in their favourites, so an ordinary link with the code sat in it."
          - "Reps forward things, it's all they do. So there should be a web address, made out of the script code since that's all they've been given, that they can click again next week and get the role's extract from the screenplay and the character's name. One studio fretted about leaks, but these scenes are dummies."
      - facts: part.script code is secret
        says:
          - "The studios are paranoid, one got lifted from somebody's address bar and the ending was on Reddit. That code is top secret."
          - "And the code's basically the key to the safe, yeah? Mustn't turn up in histories, logs, anywhere."
        stories:
          - "Each role has a little code we send round for the audition scenes, and one got lifted out of somebody's browser history and the ending was on Reddit by teatime. So those codes are treated like PINs now, everywhere. An actor's rep, with only that, gets who the character is and the scenes."
          - "Reps asked for a link they could forward, and the studios said over our dead bodies, a script code is never to show in a web address or come back on any screen. So the rep types it in, it's all they've been given, and gets the role's extract from the screenplay and the character's name."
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
        stories:
          - "People who represent actors go fishing, they'll try Equity numbers all afternoon to see who's with us. So a rep puts in that membership number, nothing else, and for their own client gets the professional name and the least she'll work for. For a rival's client, exactly what they'd get for a number we've never seen."
          - "Payroll rings the actor's rep, quotes the number on his union card, that's all there is, and the rep wants his rock-bottom price and the name he works under. Someone suggested a \"signed elsewhere\" message, and no. You mustn't be able to tell from the refusal whether he's on Slate at all."
      - step 1: when tells_forbidden
        says:
          - "And 'signed to someone else' is a totally different conversation from 'not on Slate', so they need to know which it is."
          - "Don't fudge it. Exists but hands off, that's one answer. Doesn't exist, that's another."
        stories:
          - "Somebody who represents actors puts in an Equity membership number, nothing else, and for their own client gets the professional name and the least she'll work for. Now, if she's with a rival, that's a phone call about a transfer, and if we've never seen the number, that's a sign-up, so the refusal has to say which."
          - "It's no scandal who's on Slate, so \"he's here, but he's not yours\" and \"no such person\" should be two different answers. This is when payroll rings an actor's rep quoting only the number on his union card, and the rep wants his rock-bottom price and the name he works under."
  - by: agent
    about: absence
    steps:
      - list; shows first day, last day, performer.stage name; filters first day range; sort first day ascending
    says:
      - "Who's away when. The agent wants absences across all their people, there's loads, first day, last day, performer's stage name. Just the ones whose first day falls between two dates they give, and ordered by first day."
      - "Oh, and clashes. Agent gives a from and a to for first day, gets their clients' absences, could be hundreds, earliest first day at the top, with the last day and the performer's stage name alongside."
    stories:
      - "Who's away when. The rep wants the time off for everyone they represent, and there's reams of it, but only the stretches that begin between two dates they choose, lined up by when they begin. Each one says when it starts, when it ends, and the actor's professional name."
      - "It used to be a wall chart with pins. Whoever looks after the actors says, show me unavailability starting from the first of June up to the thirtieth, in order of start, across my whole stable, so it goes on and on. Working name of the person, day they go off, final day they're off."
  - by: performer
    about: absence
    steps:
      - create; sets first day, last day
    says:
      - "Panto season. Performer puts in a new absence for themselves, first day, last day, done."
      - "They never tell anyone they've gone to Crete. So let the performer add an absence, just a first day and a last day."
    stories:
      - "Panto season, so she's in Wolverhampton and no use to anyone. The actor herself blocks out that stretch in her diary, a new entry, the day it starts and the day it ends. Her agent used to do it on a Post-it."
      - "If you act, and you're going to be in Spain, tell us. You sign in and add a spell of being unavailable, from this date, until that date. We don't ask what for, I don't want to know."
  - by: performer
    about: credit
    steps:
      - list; shows show title, year; when few
      - delete
    says:
      - "Everyone's got a yoghurt advert they're ashamed of. Performer looks at their credits, it's a couple of dozen if they're lucky, show title and year, picks the yoghurt, deletes it."
    stories:
      - "Everyone's got a yoghurt advert they're ashamed of. The actor brings up the past jobs on her CV, two dozen if she's lucky so they all fit at once, what it was called and which year, picks the yoghurt, and it's wiped."
      - "I had a boy beg me to forget he was in Hollyoaks. So an actor should be able to strike a line off his own list of previous work, gone for good. He chooses it from that list, name of the programme and when it was, and nobody's is longer than about thirty."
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
        stories:
          - "Actor's been texted the id of the submission, just that, films herself in the kitchen and sends in the video with a line of text to go under it. She needs to know how long it came out, we're strict on two minutes, but converting takes a quarter of an hour. So, \"got it\", and she looks in again after her tea."
          - "The length of a home audition isn't known till our machine's chewed through it, and that's a queue, can be ages. So the actor, who's only got the id from being put up for the role, adds the new recording, file plus a short label, closes the laptop, and checks that recording for its length afterwards."
      - step 1: when at_once
        says:
          - "Like, instantly, as the upload's answer, while the ring light's still up."
          - "Raj says it's written in the file, takes no time, so it comes back with the thank-you. No popping back."
        stories:
          - "Actor's been texted the id of the submission, just that, films herself in the kitchen and sends in the video with a line of text to go under it. We're strict on two minutes, and she wants another go while the ring light's still up, so how long it came out is in the reply to sending it."
          - "The length of a home audition is written right there in the file, no queue, no converting. So the actor, who's only got the id from being put up for the role, adds the new recording, file plus a short label, and the very same answer says \"one minute fifty\"."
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
        stories:
          - "Three in the morning, the actor decides she hates the audition she filmed, and she's got its id. It's her face. She gets rid of it and we haven't got it any more, not hidden, not in some cupboard for training robots."
          - "A producer asked could we quietly hang on to home recordings people have thought better of, and Equity went spare. So when an actor gives us the id of one of his and says destroy it, it's destroyed, record and all."
      - facts: tape is permanent
        steps: action retract
        says:
          - "They can retract it, sure, but we never bin a tape, ever, the insurers want the lot kept."
          - "So it gets retracted. Still exists, though, all tapes do, forever, in case there's a row about who was seen."
        stories:
          - "Three in the morning, the actor decides she hates the audition she filmed, and she's got its id. She can take it back, so it's marked as no longer live. But we've still got it, because the insurers say no filmed audition is ever destroyed, by anybody."
          - "Ever since the tribunal, every home recording stays on file forever, no exceptions. So when an actor gives us the id of one of his and says he's thought better of it, what he's doing is withdrawing it from consideration. His agent needn't be involved."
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
        stories:
          - "Sunday night, glass of wine, I've got the id of a role I'm casting and I'm thumbing down everyone who's been put up for it, two thousand, the rep's few lines and the actor's professional name. And they're still pouring in as I go, which mustn't make me meet the same boy again or lose one."
          - "I missed a future Bond once, because new suggestions landed on top while I was reading and everything slid down. Never again. Casting director, from the part's id, just keeps loading more of its submissions from exactly where she'd got to, working name and sales patter. I don't care how many there are."
      - step 1: when pages, counted
        says:
          - "We split it, I go 'you start at page twenty', so she has to jump there, and I need the grand total."
          - "Proper page numbers, please, and how many altogether, so I can go straight to where I nodded off."
        stories:
          - "I've got the id of a role I'm casting and two thousand people have been put up for it, so we split them. I say, it's eighty screens, you start at forty-one, and my associate goes straight there. So we need the full count, too. Each line's the rep's few sentences and the actor's professional name."
          - "Director always asks, how many went up for it? So that number's at the top, and little numerals along the bottom so I can hop to the ninth lot. That's the casting director going through a part's submissions, from its id, working name and sales patter. It's after the deadline, nothing's moving."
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
        stories:
          - "We audition in a church basement, one bar, you get one go at the network. Director says who's this, I'm casting, I've only the submission's id, and that one go has to bring the rep's few lines, the actor's professional name, and when she was born, for the child licences."
          - "Chaperone wants the kid's date of birth, director wants the name he works under, I want what his rep wrote to sell him. Casting director's holding the id from his being put up for the role, and it should all arrive together, single fetch, I can't stand there while it loads in instalments. Height I can see for myself."
      - facts: caster never reads performer.birth date
        says:
          - "Not the birth date, though. Age discrimination. Casters can't see a performer's birth date, anywhere, ever."
          - "Lawyer rang, by the way: a performer's birth date is a total no for casters from now on."
        stories:
          - "We got sued over ageism, so nobody who casts may ever find out when an actor was born, not on any screen. Director says who's this, I'm casting, I've only the submission's id, and I get the rep's few lines and the actor's professional name."
          - "Casting director's holding the id from some lad's being put up for a role, and wants the name he works under and what his rep wrote to sell him. I'd love his date of birth, I asked, and the union's position is that it's kept from casting directors everywhere on Slate, permanently."
  - by: caster
    about: submission
    holds: id
    steps:
      - create callbacks; sets venue, call time
      - by agent; holds callbacks.id; action confirm; of callbacks
      - by performer; holds callbacks.id; read callbacks; shows venue, call time, desk number
    says:
      - "We like her! So from the submission's id, just that, the caster sets up a new callback, venue, call time. Agent's sent only the callback's id and confirms it. Then the performer gets that same id, no more, and looks up venue, call time and desk number."
    stories:
      - "We like her! So I'm casting, I've got the submission's id, and I ask her back for a second audition, where it is and when to turn up. Her rep's sent only that audition's id and says yes, she'll be there. Then she gets the same id herself and looks up where, when, and the number she gives at reception."
      - "Night before a recall, the actor's got its id and nothing more, and checks the place, the hour he's wanted and his check-in number. By then whoever represents him has firmed it up, also from just that id. And it began with the casting director, off the submission's id, booking the recall with a place and an hour. Parking's their problem."
  - by: caster
    about: callback
    holds: desk number
    steps:
      - action attend; when tells_conflict
    says:
      - "They walk in, they say their desk number, and off that alone the caster marks the callback attended. And 'no such number' is one thing, 'it's not in confirmed' is another, I need to know which."
    stories:
      - "They come in for their second audition, they say the number they were given for reception, and from just that I, casting, tick them off as having turned up. If it won't go, I need to know whether there's no such number, or it's real but was never firmed up or they're ticked already. Different conversation."
      - "\"You've misread your slip, love\" versus \"this recall's not at a stage where I can sign you in\". The casting director has to get those as two separate errors when she records that somebody's arrived, going on their check-in number and nothing else. The clipboard never managed it."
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
        stories:
          - "We signed that no-ghosting pledge, so nobody is ever let go from the running without a word on why, the system shouldn't allow it. I'm casting, I've got the submission's id, it's not going her way, and I let her go."
          - "The horrible bit. Casting director takes the id from when he was put up and frees him to take other work, we won't be using him. And she has to say why, every time, anyone does, even \"too tall\". That's nothing to do with the verdict, which she leaves alone here."
      - says:
          - "And don't ask me why, there's never a why, I've got nine hundred to do."
          - "No little box for explanations, nobody wants that written down."
        stories:
          - "Somebody wanted us to sign a pledge about always explaining, and I said I've got nine hundred to do by Friday. So there's no box. I'm casting, I've got the submission's id, it's not going her way, and I let her go from the running."
          - "The horrible bit. Casting director takes the id from when he was put up and frees him to take other work, we won't be using him. One tap, nothing asked, because there's never a why, he just wasn't it."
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
        stories:
          - "[dog barking] I do deals on trains, and after a tunnel the phone sends again, which mustn't make two. So, casting, from the submission's id, I draft terms: the money, where her name goes on the poster, and in the same breath the extras, each one's phrasing and what it's worth. The money person, given just the offer's id, reads money and poster position, signs it off. Her rep, same id only, says yes."
          - "We once owed a girl double because one draft went in a second time on bad wifi, so guard against that. Casting director, with a submission's id, writes the offer in one go: pay, place in the titles, and sweeteners, each described and costed. Whoever holds the purse gets only its id, checks pay and titles, green-lights it. Then the actor's rep, with only that id, takes the job."
      - step 1: when no_retry_key
        says:
          - "A doubled draft, who cares, producer ignores it. And our deal-memo template can't make up those one-time tag things, so don't insist."
          - "Raj wanted a special don't-repeat number required on each draft. No. Spare drafts hurt nobody."
        stories:
          - "[dog barking] Our deal-memo template can't invent a one-off tag per send, so don't demand one, spare drafts get ignored. Casting, from the submission's id, I draft terms: the money, where her name goes on the poster, and in the same breath the extras, each one's phrasing and what it's worth. The money person, given just the offer's id, reads money and poster position, signs it off. Her rep, same id only, says yes."
          - "Casting director, with a submission's id, writes the offer in one go: pay, place in the titles, and sweeteners, each described and costed. If bad wifi sends it again, who cares, and her software can't stamp attempts, so it must go through unstamped. Whoever holds the purse gets only its id, checks pay and titles, green-lights it. Then the actor's rep, with only that id, takes the job."
  - by: agent
    about: offer
    steps:
      - list; shows fee, deal number; where status == 'authorised'; sort fee; when few
      - action decline
    says:
      - "Agent's in-tray is only the offers sitting at authorised, never more than ten or so, fee and deal number, sorted on fee. They pick the insulting one and decline it."
      - "So an agent pulls up offers, but just authorised ones, you could count them on your fingers. Deal number, fee, biggest fee first. And declines one, to look tough."
    stories:
      - "The rep's in-tray is just the deals the production has signed off and nobody's answered yet. Ten, at the very most. It shows the money and the deal's reference number, lined up by the money, and they pick the insulting one and turn it down."
      - "Nobody who represents actors has more than a dozen offers that are green-lit and awaiting a reply, and those are the only ones on this screen, no drafts. In order of pay, with pay and the contract reference. They choose one and say no thank you. Billing they can row about on the phone."
  - by: producer
    about: tape
    steps:
      - list; shows caption, submission.performer.stage name; where submission.status == 'shortlisted'
      - read; shows footage
    says:
      - "Producer's got no patience, so it's just tapes whose submission is shortlisted, still a few hundred. Caption, and the stage name of that submission's performer. Click one, get the footage."
    stories:
      - "The money person's got no patience, so give them only the filmed auditions of people I've currently got on my list of possibles, which is still a few hundred. Each shows the line of text under it and the actor's professional name. Click one and you get the actual video."
      - "Whoever holds the purse on the show wants to watch a recording, the film itself, having picked it from a long old list with just the actor's working name and the clip's label. And only where the submission it belongs to has made the shortlist and is sitting there now. Running time, they don't care."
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
        stories:
          - "The money person and the actor's rep are on the phone to each other, both with the same submission's id, and they should be looking at the very same screen: where things stand, and the few lines the rep wrote to sell her. Don't build it twice."
          - "Has he been shortlisted or what, and what was the sales patter? That's all this one is, opened from the id of his being put up. One view, shared by whoever represents him and whoever holds the purse on the show. Our verdict isn't on it."
      - steps:
          - read; shows status, verdict
          - by agent; holds id; read; shows status, pitch
        says:
          - "Producer looks at status and our verdict. Agent looks at status and pitch, and if an agent ever sees a verdict I'm emigrating."
          - "For the agent it's pitch and status. For the producer it's status and the verdict, which says things like 'wooden', so, not for agents."
        stories:
          - "The money person, with a submission's id, sees where things stand and what we privately made of her. Then her rep, with only the same id, sees where things stand and the few lines they wrote to sell her. If a rep ever sees what we made of her, I'm emigrating."
          - "Whoever represents him opens his submission by its id and gets the stage it's at and their own sales patter. Whoever holds the purse on the show has been in first, same id, and what they get is the stage it's at and our frank judgement, \"wooden\", which is backstage."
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
        stories:
          - "Who was that girl at the drama school showcase? I type any old words and it goes through years of my jottings on people I've spotted, giving who it was and what I made of them. That's my little black book, mind: no casting director ever gets at one another casting director wrote."
          - "A rival nicked a boy out of my notebook once. So, rule for the whole site, those of us who cast can only reach the talent-spotting notes we made ourselves. Within those, thousands, I want a free-text box, and back comes the person's name and how they struck me."
      - says:
          - "Everyone's, I mean. All the casters chuck theirs in one pot, that's the whole point."
          - "It might've been another caster who saw her, so it goes through theirs as well as mine."
        stories:
          - "Who was that girl at the drama school showcase? I type any old words and it goes through years of jottings on people who've been spotted, giving who it was and what was made of them. And it may not have been me who saw her, all us casting directors chuck ours in one pot."
          - "We talked about keeping our notebooks private and decided that's daft. So anyone who casts gets a free-text box over everybody's talent-spotting notes, thousands, whoever made them, and back comes the person's name and how they came across."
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
        stories:
          - "Sorry, me again. I've got the id of a jotting I made myself, as casting director, about somebody I spotted, and I decide, right, I'm going after her. That's a proper step, it happens the once, only from spotted, and there's no un-deciding."
          - "Chasing someone is a commitment, it's not a highlighter pen. So the casting director takes one of her own talent-spotting notes, by its id, and formally moves it on to being followed up, and the system holds her to that. Her impression stays as written."
      - facts: scouting note.status is a free label
        steps: update; sets status; where caster_id == me
        says:
          - "She changes the status. It's a highlighter pen, honestly, either way, back again, means nothing."
          - "And flips its status to whichever she fancies. No rules, it doesn't set anything off."
        stories:
          - "Sorry, me again. I've got the id of a jotting I made myself, as casting director, about somebody I saw, and I flip it to \"pursued\", and Thursday I flip it back to \"spotted\". That marker's only ever a highlighter pen, on any of them, no order, sets nothing off."
          - "The developer drew me a flowchart for talent-spotting notes and I said there's no flow, love, the stage one's at is just a word, anything to anything. The casting director takes one of her own, by its id, and changes that word as she fancies."
  - by: performer
    about: performer
    steps:
      - read; shows height, headshot
      - update; sets height, headshot
    says:
      - "Performer has a look at their own height and headshot, and then changes both, uploads the one with the beard, gains an inch."
      - "New photos done, so the performer checks what we've got for their headshot and height, then uploads a fresh headshot and, ahem, corrects the height."
    stories:
      - "He's grown a beard, so he signs in, the actor, has a look at the photo we've got of him and how tall we say he is, and then changes both. Sends up the new picture, gains an inch. They all gain an inch."
      - "Actors should fix their own portrait and their own feet-and-inches, I'm sick of agents ringing me about it. She sees what's on her profile now for those two, then uploads a fresh picture and corrects the measurement. Stage name's not part of this."
