version: 3
world: applicant_tracking
revision: 1
split: train
brief:
  - "Excerpts from recorded sales calls for Shortlist, an applicant-tracking system that many employers share. Whatever our rep said yes to, we now have to deliver."
  - "Shortlist sells hiring software to employers. Sales has closed the quarter, and these transcript snippets are the promises that were made on the calls."
model:
  employer:
    fields:
      name: required
  staff member:
    fields:
      employer: link, required
      name: required
  agency:
    plural: agencies
    fields:
      name: required
  headhunter:
    fields:
      agency: link, required
      name: required
  opening:
    fields:
      employer: link, required
      hiring manager: link to staff member
      title: required
      department: engineering|sales|operations, required
      advert: string
      slug: unique, server
      salary ceiling: money, label compensation
    transitions:
      advertise: planned -> advertised
      fill: advertised -> filled
  screening question:
    fields:
      opening: link, required
      wording: required
      knockout: boolean
  candidate:
    fields:
      full name: required
      phone: string
      ethnicity: string, label diversity
  application:
    fields:
      opening: link, required
      candidate: link, required
      agency: link
      cover letter: string
      resume: binary, bulky
      applied time: datetime, server
      tracking number: unique, server
      fit score: number, server, label assessment
    transitions:
      advance: applied -> interviewing
      reject: applied|interviewing -> rejected
      withdraw: applied|interviewing -> withdrawn
  interview:
    fields:
      application: link, required
      interviewer: link to staff member, required
      start time: datetime, required
      room: string
  scorecard:
    fields:
      interview: link, required
      verdict: hire|pass, required
      notes: string
  offer:
    permanent: true
    fields:
      application: link, required
      salary: money, required
      start date: date, required
      signing code: unique, server
    transitions:
      approve: drafted -> approved
      accept: approved -> accepted
  background check:
    fields:
      application: link, required
      depth: basic|enhanced, required
      finding: string, server
  prospect:
    fields:
      employer: link, required
      sourcer: link to staff member
      full name: required
      profile url: string
    transitions:
      contact: found -> contacted
roles:
  job seeker:
    anonymous: true
    rules:
      reads opening if status == 'advertised'; reads screening question via opening: "Rep: 'The public sees an opening, and its screening questions, while it's advertised and at no other time.'"
      never reads compensation, candidate, application, interview, scorecard, offer, background check, prospect, staff member, screening question.knockout:
  candidate:
    rules:
      reads candidate if id == me; reads application if candidate_id == me; reads interview via application: "Rep: 'A candidate gets their own record, their own applications, the interviews for those. That's the sandbox.'"
      reads offer if application.candidate_id == me and status in ['approved', 'accepted']: "Rep: 'They see an offer if it's on their application and it's approved or accepted.'"
      reads opening if status == 'advertised' or applications.candidate_id == me: "Rep: 'Openings, the advertised ones plus any they have an application for.'"
      never reads compensation, assessment, scorecard, background check, prospect:
      never writes opening, interview, application.advance, application.reject, offer.approve, offer.salary:
  recruiter:
    record: staff member
    rules:
      reads opening, prospect, staff member if employer_id == me.employer_id; reads application, screening question via opening: "Rep: 'Your recruiters see your openings, prospects and staff members, and applications and screening questions for your openings. Never another customer's.'"
      reads interview, offer, background check via application; reads scorecard via interview: "Rep: 'Interviews, offers and background checks are walled in with the application, scorecards with the interview.'"
      never reads diversity:
      never writes offer.approve, offer.accept, candidate:
  hiring manager:
    record: staff member
    rules:
      reads opening if hiring_manager_id == me; reads application, screening question via opening: "Rep: 'Just the openings they're hiring manager for, with those applications and screening questions.'"
      reads interview, offer via application; reads scorecard via interview: "Rep: 'And interviews and offers on those applications, scorecards on those interviews.'"
      never reads diversity, background check, prospect:
      never writes offer.accept, candidate:
  interviewer:
    record: staff member
    rules:
      reads interview if interviewer_id == me; reads scorecard via interview; reads application if interviews.interviewer_id == me: "Rep: 'Interviews they're conducting, the scorecards for those, and an application only if they're conducting one of its interviews.'"
      never reads diversity, compensation, offer, background check, prospect:
      never writes application, opening, candidate:
  headhunter:
    says: "Works for an outside agency."
    rules:
      reads application if agency_id == me.agency_id: "Rep: 'They only ever see applications credited to their agency.'"
      never reads diversity, assessment, compensation, interview, scorecard, offer, background check, prospect:
journeys:
  - by: job seeker
    about: opening
    steps:
      - list; shows title, employer.name; search; filters department
    says:
      - "Buyer: 'What's a job seeker see?' Rep: 'Keyword search over thousands of openings, a department filter, and each hit has the title and the employer's name.'"
      - "Buyer: 'Is there a board?' Rep: 'Huge one. A job seeker searches the openings, narrows down by department, gets title and employer name per row.'"
    stories:
      - "Buyer: 'Somebody off the street, no account, wants work. What do they get?' Rep: 'Every vacancy on the platform, thousands. They type any words they like, keep it to engineering or sales or ops, and each result says what the job's called and which company, by name.'"
      - "Rep: 'Our public board shows the hiring firm's name beside what each job's called, screen after screen, no login.' Buyer: 'Our old one sorted by salary, and nobody misses it. Can they hunt for \"welder\", and pick a part of the business?' Rep: 'Both.'"
  - by: job seeker
    about: opening
    holds: slug
    steps:
      - read; shows title, advert; when bookmark
      - list screening questions; shows wording; when few
    says:
      - "Buyer: 'We post links on social.' Rep: 'Perfect, the link just carries the opening's slug. Job seeker clicks, sees title and advert, then previews the wording of its screening questions, eight max.'"
    stories:
      - "Buyer: 'We print QR codes on the van.' Rep: 'So that's a plain web address ending in the vacancy's short readable handle, like night-baker-leeds. Anyone, not signed in, opens it and gets the job's name and the write-up. Then they can peek at what you'll ask applicants, just the text, eight at the most.'"
      - "Rep: 'There are only ever a few up-front questions, and the public can read how each is phrased before they make an account. They come in by a link somebody forwarded, with the role's slug in it, and see what it's called and the ad copy first.' Buyer: 'Not which ones are knockouts.' Rep: 'Not there, no.'"
  - by: recruiter
    about: opening
    steps:
      - create; sets title, department, advert; with screening questions (wording, knockout)
      - action advertise
    says:
      - "Buyer: 'Our current tool is eleven screens.' Rep: 'One save. The recruiter creates the opening, title, department, advert, along with its screening questions, each with wording and a knockout toggle. Then, when ready, advertises it.'"
    stories:
      - "Buyer: 'I'm in talent acquisition, I recruit all day, and setting up a vacancy takes me an hour.' Rep: 'Here you save once: what the job's called, which part of the business, the write-up, and the things you ask applicants, each with its text and whether a wrong answer rules them out. When you're happy, a second click takes it public.'"
      - "Rep: 'Going live is its own step, after the recruiter's made the role. And making it is one submit, with the up-front questions inside, their phrasing and the deal-breaker tick, alongside title, team and ad copy.' Buyer: 'Today finance has to bless the salary first.' Rep: 'None of that in this flow.'"
  - by: candidate
    about: opening
    holds: id
    steps:
      - create applications; sets cover letter, resume; shows tracking number
    says:
      - "Buyer: 'Walk me through applying.' Rep: 'Candidate has the opening's id, that's all, files an application with a cover letter and a resume upload, gets a tracking number.'"
    sides:
      - step 1: when retried
        says:
          - "Buyer: 'Ours time out and resubmit, and we get clones.' Rep: 'Not with us. Resubmitted, it's still one application.'"
          - "Buyer: 'And if their phone sends it three times?' Rep: 'We know it's the same send. You get exactly one.'"
        stories:
          - "Buyer: 'People go for our jobs from the bus, it spins, the phone sends it again, and we've got three of them.' Rep: 'You'd have one. The signed-in applicant has the vacancy's id, puts in for it with a note on why they want it and their CV file, and gets a number for following its progress.'"
          - "Rep: 'The person after the job has just the role's id. They attach a CV, write their covering note, and we hand back a tracking number. If our answer gets lost and their browser has another go, they've still only applied once.' Buyer: 'Good. No references at this stage, we dropped those.'"
      - step 1: when no_retry_key
        says:
          - "Buyer: 'Our careers page is a dumb form, it can't add a unique anything.' Rep: 'Doesn't need to. Repeats are no big deal.'"
          - "Buyer: 'We'd rather have dupes than make job boards send a special token.' Rep: 'None required, promise.'"
        stories:
          - "Buyer: 'People go for our jobs from a bare form on our intranet. It can't stamp each try with anything of its own, and we don't mind getting the odd one again.' Rep: 'Then we won't ask it to. The signed-in applicant has the vacancy's id, puts in for it with a note on why they want it and their CV file, and gets a number for following its progress.'"
          - "Rep: 'The person after the job has just the role's id. They attach a CV, write their covering note, and we hand back a tracking number.' Buyer: 'Your competitor made every submission carry a fresh random token, and our kiosks couldn't.' Rep: 'We'll require nothing like that. If two arrive, so be it.'"
  - by: candidate
    about: application
    holds: tracking number
    steps:
      - read; shows status, opening.title
    says:
      - "Buyer: 'We drown in where-do-I-stand emails.' Rep: 'The candidate enters only the tracking number and sees the application's status and the opening's title.'"
    sides:
      - step 1: when conceals
        says:
          - "Buyer: 'Could somebody's boss probe numbers?' Rep: 'They'd learn nothing. Another person's looks no different from a fake.'"
          - "Buyer: 'Our works council will ask about other people's numbers.' Rep: 'We don't even let on that they exist.'"
        stories:
          - "Buyer: 'A jealous boss could sign up and try numbers to see if anyone's been applying.' Rep: 'He couldn't even tell which are real. An applicant types the number we gave them for following progress, nothing else, and if it's theirs sees how far they've got and what the job's called.'"
          - "Rep: 'With only their tracking number, the person who applied gets the stage they're at and the name of the job. Somebody else's number gets word for word what an invented one gets.' Buyer: 'Our helpdesk would've liked a hint there, but privacy wins.'"
      - step 1: when tells_forbidden
        says:
          - "Buyer: 'Half of them have two logins.' Rep: 'So we say wrong login when it's that, and unknown number when it's that.'"
          - "Buyer: 'Can the page tell not-allowed from doesn't-exist?' Rep: 'Yep, distinct errors, write your own copy for each.'"
        stories:
          - "Buyer: 'Graduates apply from the university address, sign in with Gmail, and think we lost them.' Rep: 'They'll be told it's real but on another account, which isn't what a typo gets. An applicant types the number we gave them for following progress, nothing else, and if it's theirs sees how far they've got and what the job's called.'"
          - "Rep: 'With only their tracking number, the person who applied gets the stage they're at and the name of the job. Somebody else's number says not yours; an invented one says never heard of it.' Buyer: 'Our privacy officer asked about that and she's fine with it.'"
  - by: candidate
    about: application
    holds: id
    says:
      - "Buyer: 'Say a candidate takes another job, and all they have is the application id.'"
    sides:
      - steps: delete
        says:
          - "Rep: 'They delete it. Hard delete, right to be forgotten, your privacy officer will love us.'"
          - "Rep: 'They erase it themselves.' Buyer: 'Soft erase?' Rep: 'No, actually gone.'"
        stories:
          - "Buyer: 'We're in Germany. When somebody who put in for a job changes their mind, we mustn't keep a scrap of that submission.' Rep: 'They do it themselves, from its id, and it's gone from our database, not flagged, gone.'"
          - "Rep: 'The applicant has the id of the one they sent you, presses a button, and there's no trace they ever went for that job.' Buyer: 'Our last vendor only marked them withdrawn, and we got fined.' Rep: 'Yeah, this is the real thing.'"
      - facts: application is permanent
        steps: action withdraw
        says:
          - "Rep: 'They withdraw. You're a federal contractor, so no application is ever deleted.'"
          - "Rep: 'They mark it withdrawn.' Buyer: 'We get sued, we need every one kept.' Rep: 'All kept, permanently.'"
        stories:
          - "Buyer: 'We're audited on equal opportunity. Every submission for a job has to be kept for ever, even when the person changes their mind.' Rep: 'None is ever destroyed. They just pull out of the running themselves, from its id, and it stays on file.'"
          - "Rep: 'The applicant has the id of the one they sent you, presses a button, and they've bowed out.' Buyer: 'Our last vendor wiped them, and we got fined.' Rep: 'We never erase an application, whoever asks.'"
  - by: recruiter
    about: opening
    holds: id
    steps:
      - list applications; shows candidate.full name, fit score, applied time; filters status
    says:
      - "Rep: 'So here's the pipeline. From just an opening id your recruiter gets its applications, filtered on status, with fit score, applied time and the candidate's full name.'"
    sides:
      - step 1: when feed
        says:
          - "Buyer: 'On graduate day we get ten a second.' Rep: 'Keep scrolling, you won't see anyone twice or miss anyone.'"
          - "Buyer: 'With our vendor, new arrivals shove people onto the next screen.' Rep: 'Ours holds your place no matter what comes in.'"
        stories:
          - "Buyer: 'I do our recruiting. The hour a vacancy goes up, people pour in while I'm reading, and I keep seeing the same faces and missing others.' Rep: 'Not here. From the vacancy's id you go down everyone who's put in for it, one stage at a time if you like: who they are by name, how well we rate the match, when it came in.'"
          - "Rep: 'It's one long scroll of submissions for the role, and it holds the place of whoever's recruiting however many land on top. She gives the role's id, can keep to interviewing or whichever, and sees when each arrived, our suitability number and the person's name.' Buyer: 'No CVs in the list?' Rep: 'Not in the list.'"
      - step 1: when pages, counted
        says:
          - "Buyer: 'I want the headcount, and to skip to page eight.' Rep: 'Both, right at the bottom.'"
          - "Buyer: 'My temps each take a page range.' Rep: 'Sure, go to any page by number, and it shows how many in all.'"
        stories:
          - "Buyer: 'I do our recruiting. After a vacancy's deadline we split the pile: I take screens one to ten, Mo starts at eleven, and the boss wants to know how many.' Rep: 'Easy. From the vacancy's id you get everyone who's put in for it, one stage at a time if you like: who they are by name, how well we rate the match, when it came in.'"
          - "Rep: 'It says 1,260 submissions for the role, and the recruiter can hop to any screenful. She gives the role's id, can keep to interviewing or whichever, and sees when each arrived, our suitability number and the person's name.' Buyer: 'No CVs in the list?' Rep: 'Not in the list.'"
  - by: recruiter
    about: application
    steps:
      - list; shows fit score, candidate.full name; sort fit score; where status == 'applied'
      - action advance
    says:
      - "Buyer: 'Do you do bulk?' Rep: 'The recruiter lists only applications still at applied, thousands, ranked on fit score, sees that and the candidate's full name, and advances a bunch.'"
    sides:
      - step 2: when all_or_nothing
        says:
          - "Buyer: 'A cohort has to move together, it's a fairness thing.' Rep: 'One fails, none move.'"
          - "Buyer: 'No partials.' Rep: 'Never. It takes the entire set or leaves it alone.'"
        stories:
          - "Buyer: 'Our union agreement says an intake goes through to interviews as a group, or nobody does.' Rep: 'So whoever's recruiting sees only the submissions nobody has acted on yet, thousands, best match first, with that rating and the person's name. They tick thirty and move them on, and if one can't go, all thirty stay put.'"
          - "Rep: 'The person doing your recruiting gets the long pile still sitting at applied, ordered by our suitability number, showing it and who they are by name, and takes a batch forward to the interview stage.' Buyer: 'Last year a batch half went through and I spent a day untangling it. I'd prefer it failed outright.' Rep: 'That's what it does.'"
      - step 2: when one_by_one
        says:
          - "Buyer: 'If one's dropped out meanwhile?' Rep: 'That one's called out, everybody else goes forward.'"
          - "Buyer: 'I don't want to redo fifty over one.' Rep: 'You won't, each gets its own yes or no.'"
        stories:
          - "Buyer: 'By the time we pick an intake, a couple have always pulled out, and that mustn't stop the group.' Rep: 'So whoever's recruiting sees only the submissions nobody has acted on yet, thousands, best match first, with that rating and the person's name. They tick thirty and move them on; twenty-eight go, and we name the two.'"
          - "Rep: 'The person doing your recruiting gets the long pile still sitting at applied, ordered by our suitability number, showing it and who they are by name, and takes a batch forward to the interview stage.' Buyer: 'Last year one dud made a batch fail outright. I'd prefer the good ones went and I was told the rest.' Rep: 'That's what it does.'"
  - by: hiring manager
    about: application
    holds: id
    steps:
      - read; shows cover letter, resume
      - action reject
    says:
      - "Buyer: 'My people won't learn a tool.' Rep: 'The hiring manager gets a mail with only the application id, skims cover letter and resume, rejects it.'"
    sides:
      - facts: application.reject needs a reason
        says:
          - "Buyer: 'Compliance needs a reason on those.' Rep: 'Nobody can reject without one.'"
          - "Buyer: 'Can they skip saying why?' Rep: 'They cannot, it's enforced for everyone.'"
        stories:
          - "Buyer: 'We lost a tribunal because nobody could say why a woman was turned down.' Rep: 'Here no one can be turned down, by anybody, without the grounds going in. The boss the job reports to gets the submission's id, reads the person's note and their CV, and says no.'"
          - "Rep: 'The boss who's taking someone on opens it from the id in an email, looks at the CV and covering note, and turns the person down.' Buyer: 'Can they skip saying why?' Rep: 'The system won't accept it blank, from anyone.' Buyer: 'Good. They never trusted the fit score anyway.'"
      - says:
          - "Buyer: 'Counsel says write nothing down.' Rep: 'We don't take any explanation.'"
          - "Buyer: 'Is there a form after?' Rep: 'Nope, it's only the click.'"
        stories:
          - "Buyer: 'We lost a tribunal because of what somebody typed about why a woman was turned down.' Rep: 'Here there's no box for that. The boss the job reports to gets the submission's id, reads the person's note and their CV, and says no.'"
          - "Rep: 'The boss who's taking someone on opens it from the id in an email, looks at the CV and covering note, and turns the person down.' Buyer: 'Do they have to say why?' Rep: 'One click, nothing asked.' Buyer: 'Good. They never trusted the fit score anyway.'"
  - by: recruiter
    about: application
    holds: id
    steps:
      - list interviews; shows start time, room; when few
      - update interviews; sets start time, room
      - by candidate; holds interviews.id; read interviews; shows start time, room
    says:
      - "Buyer: 'Rescheduling is my life.' Rep: 'With just the application id, the recruiter sees its three or four interviews, start time and room, and changes both on one. The candidate's texted only that interview's id and looks up the new start time and room.'"
    stories:
      - "Buyer: 'I'm the one recruiting, and somebody's always ill on the day.' Rep: 'From the id of someone's submission for a job you see the meetings booked on it, five tops, when and where each is. Move one to another hour and another place. We text the applicant only that meeting's id, and they look up the new when and where.'"
      - "Rep: 'The person going for the job gets an interview's id and checks what time it begins and which room. That's after your recruiter has changed both, picking it from the three or four booked on that submission, shown with the same two things. All she started with was the submission's id.' Buyer: 'Same interviewer?' Rep: 'Untouched.'"
  - by: interviewer
    about: interview
    holds: id
    steps:
      - create scorecards; sets verdict, notes
      - by hiring manager; holds scorecards.id; read scorecards; shows verdict, notes
      - by recruiter; holds application.id; action advance; of application
    says:
      - "Rep: 'After the phone screen the interviewer, from just the interview id, files a scorecard, verdict and notes. The hiring manager gets only the scorecard id and reads both. Then the recruiter, with only the application's id, advances the application.' Buyer: 'Huh. Nice.'"
    stories:
      - "Buyer: 'How does feedback travel?' Rep: 'Whoever asked the questions has the meeting's id and writes it up: hire or pass, plus comments. The boss the job reports to is sent only the write-up's id and reads the two. Then your recruiter, given just the application's id, moves it on to the next stage.'"
      - "Rep: 'The recruiter takes the application forward to interviewing, from its id alone. Before that the hiring manager has read the evaluation of the first phone call, its yes-or-no and its remarks, from the evaluation's id. And the colleague who made the call filed those, from the interview's id.' Buyer: 'We do it in a corridor now.'"
  - by: interviewer
    about: interview
    steps:
      - list; shows start time, room; filters start time range
    says:
      - "Buyer: 'Our seniors have done a thousand of these.' Rep: 'So an interviewer lists their interviews between a from and a to on start time, and sees start time and room.'"
    stories:
      - "Buyer: 'I'm an engineer, I get roped in to question applicants, hundreds of times by now. I just want to see mine between one date and another.' Rep: 'Sure: when each begins and where you're meant to be.'"
      - "Rep: 'Anyone who sits on the asking side of the table can go through their own sessions, years of them, beginning no earlier than this and no later than that. Each shows the hour and the place.' Buyer: 'Not the candidate?' Rep: 'It's just a diary view.'"
  - by: interviewer
    about: interview
    holds: id
    steps:
      - read; shows room, application.cover letter
    says:
      - "Rep: 'Five minutes before, the interviewer taps the invite, which only has the interview id. Up comes the room and the application's cover letter.'"
    sides:
      - step 1: shows application.fit score; when one_trip
        says:
          - "Buyer: 'And its fit score? Our calendar plug-in gets one call.' Rep: 'All three in that one call.'"
          - "Rep: 'Fit score too, same payload.' Buyer: 'Good, because the elevator wifi won't survive a second request.'"
        stories:
          - "Buyer: 'Our people question applicants with a watch app that makes exactly one request per tap.' Rep: 'That's enough. From the meeting's id, the person doing the asking gets where it is, the note the applicant wrote when putting in for the job, and how well we rate the match, all together.'"
          - "Rep: 'The interviewer's in the lift with the session's id and about a second of signal. Where to go, the submission's covering note and its suitability number come down in a single go.' Buyer: 'They never read the CV anyway.'"
      - facts: interviewer never reads application.fit score
        says:
          - "Buyer: 'Not the fit score, it biases them.' Rep: 'An interviewer can never get at that.'"
          - "Rep: 'And no interviewer sees a fit score, anywhere.' Buyer: 'That's a dealbreaker for us, so good.'"
        stories:
          - "Buyer: 'If the people questioning applicants see how well the machine rates the match, they just agree with it. They must never get that, anywhere.' Rep: 'Done. From the meeting's id, the person doing the asking gets where it is and the note the applicant wrote when putting in for the job.'"
          - "Rep: 'The interviewer's in the lift with the session's id, and sees where to go and the submission's covering note. Its suitability number is barred to interviewers right across the product, so they go in fresh.' Buyer: 'They never read the CV anyway.'"
  - by: recruiter
    about: opening
    holds: id
    steps:
      - update; sets advert
    says:
      - "Buyer: 'Can a recruiter reword the advert with nothing but the opening id?' Rep: 'Absolutely.'"
    sides:
      - step 1: when contended
        says:
          - "Buyer: 'We've got four of them in there at once.' Rep: 'Anyone saving an outdated copy gets refused, nobody's work is lost.'"
          - "Buyer: 'So last save wins?' Rep: 'No, no. If it changed after you opened it, yours doesn't go in.'"
        stories:
          - "Buyer: 'I recruit here. I spent an hour on the write-up for a vacancy, then Dev saved from a tab he'd had open since morning and mine vanished.' Rep: 'With us Dev's told it has moved on, and his doesn't go in. You each edit that text from the vacancy's id.'"
          - "Rep: 'Whoever does your recruiting rewrites the ad copy using the role's id, and the save only counts if nobody's changed the role since they loaded it.' Buyer: 'Good, there are six of them and they all think they're Hemingway. The title they leave alone.'"
      - step 1: when never_reads
        says:
          - "Buyer: 'It'd come from our copywriting tool, export only, can't pull.' Rep: 'Fine, no need to pull first.'"
          - "Buyer: 'Our mainframe can send text, but it can't fetch a thing.' Rep: 'Sending is enough.'"
        stories:
          - "Buyer: 'I recruit here, and the write-up for a vacancy is done in our brand tool, under my login. It throws the text at you with the vacancy's id. It can't open what you've got first.' Rep: 'It won't have to. We take what it sends.'"
          - "Rep: 'Whoever does your recruiting rewrites the ad copy using the role's id.' Buyer: 'Ours do it by mail merge, strictly outbound, so it'll have no idea what the role looks like or who changed it last. The title they leave alone.' Rep: 'That works.'"
  - by: recruiter
    about: application
    holds: id
    steps:
      - create offers; sets salary, start date
      - by hiring manager; holds offers.id; read offers; shows salary, start date
      - action approve; of offers
      - by candidate; holds offers.id; action accept; of offers
    says:
      - "Buyer: 'Sign-off?' Rep: 'Recruiter has just the application id, drafts an offer, salary and start date. Hiring manager has just the offer id, checks both numbers, approves. Candidate gets that id alone, and accepts.'"
    stories:
      - "Buyer: 'We've picked someone. Now what?' Rep: 'Whoever's recruiting takes the id of someone's submission for a job and draws up the terms: the pay and their first day. The boss the job reports to is sent just the id of those terms, checks both, and gives the go-ahead. Then the applicant gets the same id and says yes.'"
      - "Rep: 'The person you're hiring takes the job with one click, from the offer's id. They can't till the hiring manager, from that id, has looked at what you'll pay and when they begin, and signed it off. Your recruiter entered those two, starting from the submission's id.' Buyer: 'No signing code?' Rep: 'Not in this flow.'"
  - by: candidate
    about: offer
    holds: signing code
    steps:
      - read; shows salary, start date
    says:
      - "Rep: 'We text the candidate a signing code, and with only that they pull up the offer's salary and start date.'"
    sides:
      - step 1: when bookmark
        says:
          - "Buyer: 'Can it be a link they keep?' Rep: 'Yes, code right in the link. It's useless without their login.'"
          - "Buyer: 'They'll reopen it ten times.' Rep: 'It's an ordinary page with the code in its address, so they can save it.'"
        stories:
          - "Buyer: 'People reread our terms ten times before deciding.' Rep: 'So they get a link to keep, with the code they'll sign with right in the address. It does nothing unless they're logged in. That code alone brings up, for the applicant, the pay and their first day.'"
          - "Rep: 'The person you're hiring has only the signing code, and opens the offer to see what you'll pay and when they begin.' Buyer: 'Can they star it in the browser, code and all? Infosec says that one's harmless.' Rep: 'That's the idea.'"
      - facts: offer.signing code is secret
        says:
          - "Buyer: 'Infosec will say that's a credential.' Rep: 'Agreed, the signing code's secret, never in a URL.'"
          - "Buyer: 'Our proxy records every address.' Rep: 'It won't catch a signing code, we treat those as secrets.'"
        stories:
          - "Buyer: 'The code people sign our terms with is legally their signature. It can't ever be in a link, a log or on a screen.' Rep: 'It won't. The applicant types it in, and that code alone brings up the pay and their first day.'"
          - "Rep: 'The person you're hiring has only the signing code, and opens the offer to see what you'll pay and when they begin.' Buyer: 'Our last vendor left those in browser histories, and infosec had a fit.' Rep: 'We handle them like passwords, everywhere.'"
  - by: recruiter
    about: application
    holds: id
    steps:
      - create background checks; sets depth; shows finding
    says:
      - "Buyer: 'Vetting?' Rep: 'Built in. Off the application id alone, a recruiter orders a new background check, picks the depth, gets a finding.'"
    sides:
      - step 1: when later
        then: read background checks; shows finding
        says:
          - "Buyer: 'Instantly?' Rep: 'Ha, no, county courts take days. We take the order, you look it up once it's done.'"
          - "Rep: 'Full transparency, it runs about 48 hours, so you'd come back to it for that.'"
        stories:
          - "Buyer: 'We work with children, so everyone's vetted.' Rep: 'Whoever's recruiting orders that from the id of someone's submission for a job, basic or enhanced. The police take a week, so all you get then is a receipt. Open the order again when they're done and it says what turned up.'"
          - "Rep: 'A human goes to a courthouse for these, so the recruiter comes back on Thursday to read the result. To start one she needs the submission's id, and says how thorough a look into the person's past she wants.' Buyer: 'We used to ring referees ourselves.'"
      - step 1: when at_once
        says:
          - "Buyer: 'We hire on the spot at fairs.' Rep: 'It's in the response to the order, under a second.'"
          - "Buyer: 'Then we check back?' Rep: 'No checking back. Same request, there's your answer.'"
        stories:
          - "Buyer: 'We staff festivals, and they're vetted while they stand at the desk.' Rep: 'Whoever's recruiting orders that from the id of someone's submission for a job, basic or enhanced, and the answer to the order says what turned up. There's nothing to open again.'"
          - "Rep: 'Nobody goes to a courthouse any more, it's a database, so the result comes back with the request. The recruiter needs the submission's id, and says how thorough a look into the person's past she wants.' Buyer: 'We used to ring referees ourselves.'"
  - by: recruiter
    about: offer
    steps:
      - watch; for new, changed
      - read; shows status, start date
    says:
      - "Buyer: 'Our recruiter's onboarding system has to know when an offer appears or changes, and get its status and start date.'"
    sides:
      - step 1: when push
        says:
          - "Rep: 'Give us a URL and we'll call it in real time.' Buyer: 'We have one ready.'"
          - "Buyer: 'And I mean you tell us, within seconds. We're not going to keep asking.' Rep: 'We come to you.'"
        stories:
          - "Buyer: 'Our laptop-ordering service runs under a recruiter's login, in the cloud, and it's listening. It needs to hear the second terms are drawn up for someone or changed.' Rep: 'We'll call it. Then it fetches where those terms stand and the person's first day.'"
          - "Rep: 'Your recruiter's system needn't keep asking us. It says where to reach it, and we tell it about each new or altered job offer; it then reads when they begin and whether it's drafted, approved or accepted.' Buyer: 'It doesn't care about salary.'"
      - step 1: when poll
        says:
          - "Buyer: 'It's on-prem, IT will never open a port.' Rep: 'Then it just asks us nightly for what's different since last night.'"
          - "Rep: 'Can we call it?' Buyer: 'God, no.' Rep: 'Okay, it can come get the changes on its own timer.'"
        stories:
          - "Buyer: 'Our laptop-ordering script runs under a recruiter's login, in the basement, and nothing outside can call it. It needs to notice when terms are drawn up for someone or changed.' Rep: 'Have it ask each hour what's happened since the last. Then it fetches where those terms stand and the person's first day.'"
          - "Rep: 'We could notify your recruiter's system.' Buyer: 'It's a bank, there's no way in. It'll come to you overnight for new or altered job offers, then read when they begin and whether it's drafted, approved or accepted. It doesn't care about salary.' Rep: 'Also fine.'"
  - by: recruiter
    about: prospect
    steps:
      - list; shows full name, profile url; search
    says:
      - "Rep: 'Talent pool. A recruiter searches prospects, tens of thousands, and sees full name and profile url.'"
    sides:
      - facts: recruiter reads prospect if sourcer_id == me
        says:
          - "Buyer: 'Mine poach from each other.' Rep: 'We'll tighten it so a recruiter can only ever reach a prospect they're the sourcer of.'"
          - "Buyer: 'I need each prospect private to its sourcer, on top of the company wall.' Rep: 'Done, no other recruiter gets in.'"
        stories:
          - "Buyer: 'My recruiters are on commission, and they steal each other's leads.' Rep: 'Then each can only ever get at the people they dug up themselves, on any screen. Still thousands, so they type a few words to look through these not-yet-applicants, and get each one's name and the link to their online page.'"
          - "Rep: 'Whoever's recruiting does a keyword hunt through the long list of people you've spotted but who haven't applied: who they are by name, and their LinkedIn address.' Buyer: 'And a lead a colleague found?' Rep: 'Invisible, however they come at it. That's the rule for every recruiter.'"
      - says:
          - "Buyer: 'Only ones they sourced?' Rep: 'No, your company's whole pool.'"
          - "Buyer: 'We share everything.' Rep: 'Right, teammates' finds are in there too.'"
        stories:
          - "Buyer: 'At my last place recruiters only saw the leads they dug up themselves, and three of us cold-called the same man.' Rep: 'Here they get the whole company's, many thousands. They type a few words to look through these not-yet-applicants, and get each one's name and the link to their online page.'"
          - "Rep: 'Whoever's recruiting does a keyword hunt through the long list of people you've spotted but who haven't applied: who they are by name, and their LinkedIn address.' Buyer: 'And a lead a colleague here found?' Rep: 'Right there with their own. It's shared.'"
  - by: recruiter
    about: prospect
    holds: id
    says:
      - "Buyer: 'Recruiter's just messaged a prospect, has the id and nothing else. Then what?'"
    sides:
      - steps: action contact
        says:
          - "Rep: 'They hit Contact. It's a tracked step, allowed once, so nobody gets spammed.'"
          - "Rep: 'They move it to contacted, and the system enforces that it was still at found.'"
        stories:
          - "Buyer: 'One poor man got the same cold email from us four times.' Rep: 'So whoever's recruiting takes the lead's id and records that you've reached out. It's a proper step, only possible while they're merely found, and there's no going back.'"
          - "Rep: 'For someone you've spotted who hasn't applied, whoever's recruiting presses \"I've been in touch\", with just their id. We enforce it: one time, one direction.' Buyer: 'In our spreadsheet it was a column anybody could retype.' Rep: 'Not here.'"
      - facts: prospect.status is a free label
        steps: update; sets status
        says:
          - "Rep: 'They set the status.' Buyer: 'Any rules?' Rep: 'None, it's a picklist.'"
          - "Buyer: 'And don't force a funnel on me.' Rep: 'Status is just a field, edit it to anything.'"
        stories:
          - "Buyer: 'We reach out to a lead, they go cold, we put them back to found, we reach out again. I don't want rules about that.' Rep: 'There aren't any. Whoever's recruiting takes the lead's id and chooses where it stands, like a tag.'"
          - "Rep: 'For someone you've spotted who hasn't applied, whoever's recruiting flips between found and contacted, with just their id, in any direction.' Buyer: 'So it's like the column in our spreadsheet that anybody could retype.' Rep: 'Exactly that, nothing hangs on it.'"
  - by: headhunter
    about: application
    steps:
      - list; shows status, candidate.full name, opening.title
    says:
      - "Buyer: 'Agencies ring us constantly.' Rep: 'Give the headhunter a login. They page through their applications: status, candidate's full name, opening's title.'"
    stories:
      - "Buyer: 'The outside search firms phone every day for news.' Rep: 'Their consultant signs in and goes through everything their firm has put forward, hundreds, seeing who it is by name, what the job's called, and how far they've got.'"
      - "Buyer: 'I'm at an agency, I place people with your customers. What do I get?' Rep: 'All the submissions credited to your shop, screen after screen, with the stage, the name of the job and the person's name.' Buyer: 'And my fees?' Rep: 'Still on your own invoices.'"
  - by: candidate
    about: candidate
    steps:
      - update; sets phone, ethnicity
    says:
      - "Buyer: 'Self-ID?' Rep: 'The candidate edits their own ethnicity, and their phone while they're at it.'"
      - "Buyer: 'I don't want us typing personal details.' Rep: 'You don't. Phone and ethnicity are updated by the candidate, on their own record.'"
    stories:
      - "Buyer: 'We have to report on diversity, and HR isn't allowed to guess.' Rep: 'People going for your jobs fill in their own racial or cultural background on their profile. Same place they correct the number you ring them on.'"
      - "Rep: 'An applicant signs in and changes their own details, meaning their mobile and which ethnic group they identify with.' Buyer: 'Today that's a paper form stapled behind the resume.' Rep: 'Bin the stapler.'"
  - by: recruiter, hiring manager
    about: opening
    holds: id
    steps:
      - read; shows title, salary ceiling, status
    says:
      - "Buyer: 'They argue about budget.' Rep: 'Recruiter and hiring manager open the same view, from only the opening id: title, salary ceiling, status.'"
    stories:
      - "Buyer: 'The person recruiting and the boss the job reports to always have different numbers.' Rep: 'They'll be on one and the same screen. Either gives the vacancy's id and sees what it's called, the most you'll pay, and whether it's planned, live or taken.'"
      - "Rep: 'We built a single summary panel that recruiters and hiring managers share: top of the pay band, the job's name, where the role stands. It only needs the role's id.' Buyer: 'Not the whole advert, I hope.' Rep: 'Just those three.'"
  - by: hiring manager
    about: opening
    holds: id
    steps:
      - action fill; when tells_conflict
    says:
      - "Rep: 'Last thing, the hiring manager marks the opening filled, needing only its id.' Buyer: 'If it wasn't advertised?' Rep: 'You get a different error for that than for a bad id.'"
    stories:
      - "Rep: 'When the seat's taken, the boss the job reports to says so, from the vacancy's id.' Buyer: 'Mine get \"error\" and ring me, and I can't tell if the id's wrong or the job wasn't live at the time.' Rep: 'Those'll be two different answers.'"
      - "Buyer: 'If a hiring manager closes out a role as hired for, and it's still only planned, or someone beat them to it?' Rep: 'They're told it's at the wrong stage, which isn't what they'd hear for a role that doesn't exist. They need only its id.' Buyer: 'We used to just let the ads lapse.'"
