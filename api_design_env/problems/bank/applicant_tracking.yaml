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
  - by: job seeker
    about: opening
    holds: slug
    steps:
      - read; shows title, advert; when bookmark
      - list screening questions; shows wording; when few
    says:
      - "Buyer: 'We post links on social.' Rep: 'Perfect, the link just carries the opening's slug. Job seeker clicks, sees title and advert, then previews the wording of its screening questions, eight max.'"
  - by: recruiter
    about: opening
    steps:
      - create; sets title, department, advert; with screening questions (wording, knockout)
      - action advertise
    says:
      - "Buyer: 'Our current tool is eleven screens.' Rep: 'One save. The recruiter creates the opening, title, department, advert, along with its screening questions, each with wording and a knockout toggle. Then, when ready, advertises it.'"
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
      - step 1: when no_retry_key
        says:
          - "Buyer: 'Our careers page is a dumb form, it can't add a unique anything.' Rep: 'Doesn't need to. Repeats are no big deal.'"
          - "Buyer: 'We'd rather have dupes than make job boards send a special token.' Rep: 'None required, promise.'"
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
      - step 1: when tells_forbidden
        says:
          - "Buyer: 'Half of them have two logins.' Rep: 'So we say wrong login when it's that, and unknown number when it's that.'"
          - "Buyer: 'Can the page tell not-allowed from doesn't-exist?' Rep: 'Yep, distinct errors, write your own copy for each.'"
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
      - facts: application is permanent
        steps: action withdraw
        says:
          - "Rep: 'They withdraw. You're a federal contractor, so no application is ever deleted.'"
          - "Rep: 'They mark it withdrawn.' Buyer: 'We get sued, we need every one kept.' Rep: 'All kept, permanently.'"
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
      - step 1: when pages
        says:
          - "Buyer: 'I want the headcount, and to skip to page eight.' Rep: 'Both, right at the bottom.'"
          - "Buyer: 'My temps each take a page range.' Rep: 'Sure, go to any page by number, and it shows how many in all.'"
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
      - step 2: when one_by_one
        says:
          - "Buyer: 'If one's dropped out meanwhile?' Rep: 'That one's called out, everybody else goes forward.'"
          - "Buyer: 'I don't want to redo fifty over one.' Rep: 'You won't, each gets its own yes or no.'"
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
      - says:
          - "Buyer: 'Counsel says write nothing down.' Rep: 'We don't take any explanation.'"
          - "Buyer: 'Is there a form after?' Rep: 'Nope, it's only the click.'"
  - by: recruiter
    about: application
    holds: id
    steps:
      - list interviews; shows start time, room; when few
      - update interviews; sets start time, room
      - by candidate; holds interviews.id; read interviews; shows start time, room
    says:
      - "Buyer: 'Rescheduling is my life.' Rep: 'With just the application id, the recruiter sees its three or four interviews, start time and room, and changes both on one. The candidate's texted only that interview's id and looks up the new start time and room.'"
  - by: interviewer
    about: interview
    holds: id
    steps:
      - create scorecards; sets verdict, notes
      - by hiring manager; holds scorecards.id; read scorecards; shows verdict, notes
      - by recruiter; holds application.id; action advance; of application
    says:
      - "Rep: 'After the phone screen the interviewer, from just the interview id, files a scorecard, verdict and notes. The hiring manager gets only the scorecard id and reads both. Then the recruiter, with only the application's id, advances the application.' Buyer: 'Huh. Nice.'"
  - by: interviewer
    about: interview
    steps:
      - list; shows start time, room; filters start time range
    says:
      - "Buyer: 'Our seniors have done a thousand of these.' Rep: 'So an interviewer lists their interviews between a from and a to on start time, and sees start time and room.'"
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
      - facts: interviewer never reads application.fit score
        says:
          - "Buyer: 'Not the fit score, it biases them.' Rep: 'An interviewer can never get at that.'"
          - "Rep: 'And no interviewer sees a fit score, anywhere.' Buyer: 'That's a dealbreaker for us, so good.'"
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
      - step 1: when never_reads
        says:
          - "Buyer: 'It'd come from our copywriting tool, export only, can't pull.' Rep: 'Fine, no need to pull first.'"
          - "Buyer: 'Our mainframe can send text, but it can't fetch a thing.' Rep: 'Sending is enough.'"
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
      - facts: offer.signing code is secret
        says:
          - "Buyer: 'Infosec will say that's a credential.' Rep: 'Agreed, the signing code's secret, never in a URL.'"
          - "Buyer: 'Our proxy records every address.' Rep: 'It won't catch a signing code, we treat those as secrets.'"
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
      - step 1: when at_once
        says:
          - "Buyer: 'We hire on the spot at fairs.' Rep: 'It's in the response to the order, under a second.'"
          - "Buyer: 'Then we check back?' Rep: 'No checking back. Same request, there's your answer.'"
  - by: recruiter
    about: offer
    steps:
      - watch
      - read; shows status, start date
    says:
      - "Buyer: 'Our recruiter's onboarding system has to know when an offer appears or changes, and get its status and start date.'"
    sides:
      - step 1: when push
        says:
          - "Rep: 'Give us a URL and we'll call it in real time.' Buyer: 'We have one ready.'"
          - "Buyer: 'And I mean you tell us, within seconds. We're not going to keep asking.' Rep: 'We come to you.'"
      - step 1: when poll
        says:
          - "Buyer: 'It's on-prem, IT will never open a port.' Rep: 'Then it just asks us nightly for what's different since last night.'"
          - "Rep: 'Can we call it?' Buyer: 'God, no.' Rep: 'Okay, it can come get the changes on its own timer.'"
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
      - says:
          - "Buyer: 'Only ones they sourced?' Rep: 'No, your company's whole pool.'"
          - "Buyer: 'We share everything.' Rep: 'Right, teammates' finds are in there too.'"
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
      - facts: prospect.status is a free label
        steps: update; sets status
        says:
          - "Rep: 'They set the status.' Buyer: 'Any rules?' Rep: 'None, it's a picklist.'"
          - "Buyer: 'And don't force a funnel on me.' Rep: 'Status is just a field, edit it to anything.'"
  - by: headhunter
    about: application
    steps:
      - list; shows status, candidate.full name, opening.title
    says:
      - "Buyer: 'Agencies ring us constantly.' Rep: 'Give the headhunter a login. They page through their applications: status, candidate's full name, opening's title.'"
  - by: candidate
    about: candidate
    steps:
      - update; sets phone, ethnicity
    says:
      - "Buyer: 'Self-ID?' Rep: 'The candidate edits their own ethnicity, and their phone while they're at it.'"
      - "Buyer: 'I don't want us typing personal details.' Rep: 'You don't. Phone and ethnicity are updated by the candidate, on their own record.'"
  - by: recruiter, hiring manager
    about: opening
    holds: id
    steps:
      - read; shows title, salary ceiling, status
    says:
      - "Buyer: 'They argue about budget.' Rep: 'Recruiter and hiring manager open the same view, from only the opening id: title, salary ceiling, status.'"
  - by: hiring manager
    about: opening
    holds: id
    steps:
      - action fill; when tells_conflict
    says:
      - "Rep: 'Last thing, the hiring manager marks the opening filled, needing only its id.' Buyer: 'If it wasn't advertised?' Rep: 'You get a different error for that than for a bad id.'"
