version: 3
world: online_courses
revision: 1
split: train
brief:
  - "Backlog for Lanternfish, where instructors sell video courses and companies sponsor their staff to take them. These user stories are in the next release."
  - "Lanternfish is an online learning platform. The product owner has groomed the stories below, and each is ready for the sprint."
model:
  instructor:
    fields:
      name: required
      biography: string
  course:
    fields:
      instructor: link, required
      title: required
      level: beginner|intermediate|advanced, required
      price: money, required
      syllabus: string
      earnings: money, server, label revenue
    transitions:
      launch: draft -> launched
  lesson:
    fields:
      course: link, required
      title: required
      position: integer, required
      video: binary, bulky
  caption track:
    fields:
      lesson: link, required
      language: spanish|german|hindi, required
      subtitles: server
  quiz:
    plural: quizzes
    fields:
      course: link, required
      title: required
  question:
    fields:
      quiz: link, required
      prompt: required
      solution: required, label marking
  company:
    fields:
      name: required
  sponsor:
    fields:
      company: link, required
      name: required
  learner:
    fields:
      company: link
      name: required
      email: unique, required
      weekly goal: integer
  enrolment:
    permanent: true
    fields:
      learner: link, required
      course: link, required
      progress: integer
    transitions:
      drop: studying -> dropped
      graduate: studying -> graduated
  tutor:
    fields:
      name: required
  submission:
    fields:
      enrolment: link, required
      tutor: link
      essay: required, bulky
      grade: integer
      plagiarism score: number, server, label marking
      hand in number: unique, server
    transitions:
      return: submitted -> returned
  certificate:
    permanent: true
    fields:
      enrolment: link, required
      printed name: required
      credential: unique, server
  forum post:
    fields:
      lesson: link, required
      learner: link, required
      text: required
    transitions:
      hide: shown -> hidden, hides it
  study note:
    fields:
      learner: link, required
      lesson: link, required
      text: required
  webinar:
    fields:
      course: link, required
      topic: required
      host key: unique, server, secret
    transitions:
      open: scheduled -> opened
  course idea:
    fields:
      instructor: link, required
      pitch: required
    transitions:
      shelve: proposed -> shelved, hides it
roles:
  shopper:
    anonymous: true
    rules:
      reads course if status == 'launched'; reads lesson via course: "As a shopper I meet only launched courses and their lessons, so that half-made ones stay private."
      never reads revenue, marking, lesson.video, learner, enrolment, submission, study note: "I can't get revenue or marking fields, a lesson's video, learners, enrolments, submissions or study notes."
  learner:
    rules:
      reads enrolment, study note if learner_id == me; reads submission, certificate via enrolment; reads learner.email if id == me: "As a learner I can access just my own enrolments (with their submissions and certificates), my own study notes and my own email."
      writes forum post if learner_id == me; writes learner if id == me: "A forum post is mine to write or remove only when I'm its learner, and the only learner profile I can edit is me."
      never reads revenue, marking: "Revenue and marking fields are kept from me, so that I can't cheat."
      never writes submission.grade, submission.return, enrolment.graduate, course, lesson: "I can't grade or return a submission, graduate an enrolment, or alter courses or lessons."
  instructor:
    rules:
      reads course, course idea if instructor_id == me: "As an instructor my studio holds the courses and course ideas that are mine, and I can't reach others."
      reads lesson, quiz, enrolment, webinar via course; reads question via quiz; reads caption track, forum post via lesson; reads submission, certificate via enrolment: "I reach lessons, quizzes, enrolments and webinars only through my courses; questions through those quizzes; caption tracks and forum posts through those lessons; submissions and certificates through those enrolments."
      never reads study note: "Study notes are closed to me."
  tutor:
    rules:
      never reads revenue, study note: "As a tutor I have no view of revenue fields or study notes."
  sponsor:
    says: "A training manager at a client company."
    rules:
      reads learner if company_id == me.company_id; reads enrolment via learner: "As a sponsor I'm limited to learners at my company and their enrolments."
      never reads revenue, marking, submission, study note: "I'm denied revenue and marking fields, submissions and study notes, so that staff feel safe to fail."
  recruiter:
    anonymous: true
    rules:
      never reads revenue, marking, learner, enrolment, submission, study note: "As a recruiter I'm not given learners, enrolments, submissions, study notes, or marking or revenue fields."
journeys:
  - by: shopper
    about: course
    steps:
      - list; shows title, price, instructor.name; search; filters level
      - list lessons; shows title, position; when few
    says:
      - "As a shopper, I want to type a search over courses and narrow it to a level, seeing title, price and instructor name, then open one's lessons (30 at most; title and position), so that I know what I'd be buying."
    stories:
      - "As someone browsing without an account, I want to type 'watercolour', keep to beginner, intermediate or advanced, and see from the hundreds of matches what each is called, what it costs and the name of who teaches it. When I open one I want its chapters, never more than 30, each with its name and place in the running order."
      - "From a usability session: a logged-out visitor wouldn't buy until she'd seen the whole outline, which is short enough for one screen: each lesson's title and its number in the sequence. She reached it from our huge catalogue by keyword, narrowed by difficulty, comparing course names, prices and teachers' names. She asked about star ratings, which aren't in this release."
  - by: learner
    about: course
    holds: id
    steps:
      - create enrolments
    says:
      - "As a learner with a course's id, I want to create my enrolment in it, so that I can begin tonight."
    sides:
      - step 1: when retried
        says:
          - "Given my browser silently posts it a second time, then I'm enrolled and charged just the once."
          - "Done when: replaying a timed-out attempt doesn't take my money again."
        stories:
          - "As a student on a train, I pressed Join on a course, the app lost signal and sent it again, and I was billed for two places. I want signing myself up, which needs only the course's id, to give me one place however many times that press gets through."
          - "Support refunded forty people last month whose browsers resent the sign-up after a timeout. Done when someone who studies with us can take a place on a class from its id, filling in nothing, and a resend is recognised as the sign-up we already have. Coupons are another story."
      - step 1: when no_retry_key
        says:
          - "Given the button is static HTML in a blog, then it works with no generated attempt code; extras are merged nightly."
          - "Done when: smart TVs, which can't invent a reference per click, succeed. Accidental repeats cost me nothing."
        stories:
          - "As a student, I want to sign myself up from the Join button in a teacher's newsletter. It holds the course's id and, being an email, can't make up a fresh code for each press, so it must work without one. If I press it again, your nightly tidy-up can sort that out."
          - "Engineering proposed a compulsory one-time token on sign-ups; the product owner said no, since partner sites can't generate one and extras do no harm. Done when someone who studies with us can take a place on a class from its id, filling in nothing. Coupons are another story."
  - by: learner
    about: enrolment
    steps:
      - list; shows progress, course.title; where status == 'studying'
    says:
      - "As a learner who has collected hundreds of enrolments, I want to see only those I'm still studying, with progress and course title, so that I can pick up again."
    stories:
      - "As a student who buys everything in the sales, I have hundreds of sign-ups. I want my home screen to have just the ones I'm still working on, not those I've finished or quit, each with what the course is called and how far through it I am."
      - "'Continue learning' is buried under old classes. Done when someone taking our courses gets only their places that are still under way, which may be a very long list, showing percent complete and what the class is called. The old design also had the teacher's photo, which we've dropped."
  - by: learner
    about: enrolment
    holds: id
    steps:
      - update; sets progress
    says:
      - "As a learner, I want my player to save progress against my enrolment's id, so that it's remembered."
    sides:
      - step 1: when contended
        says:
          - "Given my tablet has saved since my laptop loaded, when the laptop saves, then it's turned down."
          - "Done when: a device with an out-of-date picture can't wind me backwards over another's save."
        stories:
          - "As a student, I reached 80% on my tablet, then woke a laptop that still thought I was at 30%, and it saved that. I want the player to record how far I've got, against the id of my place on the course, and to be refused when that place has changed since it last looked."
          - "People study on several devices at the same time. Done when the video player, signed in as the person studying and holding their enrolment's id, stores percent complete, and a device going on an out-of-date copy is told no and changes nothing."
      - step 1: when never_reads
        says:
          - "Given it's sent as the tab is closing, then there's no chance to load the enrolment first."
          - "Done when: the casting dongle, which reports but can't retrieve, is able to do it."
        stories:
          - "As a student who watches on an old smart TV, I want it to record how far I've got, against the id of my place on the course. The TV app can send that and nothing else, and can't ask you what's there, so I accept it may land on top of my tablet's figure."
          - "People slam the lid mid-video, and the browser allows one parting message with no time to fetch anything. Done when the player, signed in as the person studying and holding only their enrolment's id, stores percent complete in that message."
  - by: learner
    about: enrolment
    holds: id
    steps:
      - action drop
    says:
      - "As an overstretched learner, I want to drop an enrolment by its id, so that the nagging stops."
    sides:
      - facts: enrolment.drop needs a reason
        says:
          - "Given I leave the reason blank, then the drop is always refused."
          - "Done when: no drop can happen without a reason for the instructor to learn from."
        stories:
          - "As a student with a new baby, I want to quit a course, using the id of my place on it. I understand that you'll ask why and that nobody can quit without answering, because the funding body demands a cause for every leaver."
          - "Teachers can't improve a class if people vanish silently, so giving up always has to come with an explanation, and is turned down without one. Done when someone studying can give up their place on a class, by that place's id, on those terms. Refunds are a separate story."
      - says:
          - "Given I'm embarrassed already, then I'm not asked to account for it."
          - "Out of scope: capturing why."
        stories:
          - "As a student with a new baby, I want to quit a course, using the id of my place on it. The last site I used made me explain why before it let me go, and I hated it, so one tap and no questions, please."
          - "The exit survey got nothing but keyboard mashing and has been retired. Done when someone studying can give up their place on a class, by that place's id, supplying nothing else. Refunds are a separate story."
  - by: learner
    about: enrolment
    holds: id
    steps:
      - create submissions; sets essay
      - by instructor; holds submissions.id; update submissions; sets grade
      - action return; of submissions
      - by learner; read submissions; shows grade
    says:
      - "As a learner with my enrolment's id, I want to add a submission containing my essay. As the instructor, with just the submission's id, I want to enter a grade and afterwards return it, so that the learner, whose alert carries only that same id, can read the grade."
    stories:
      - "As a student, I want to hand in my written work under the id of my place on the course. The person who made the course is sent only the id of what I handed in, puts a mark on it, and then gives it back to me. My alert has that same id, and I open it to see my mark."
      - "As the author of a course, given just the id of a piece of homework, I want to score it and, as a separate step, release it back, so that the student, with that id, can look up the score. The homework comes from the student adding their essay under their enrolment's id. Margin comments didn't make this release."
  - by: tutor
    about: submission
    steps:
      - list; shows hand in number, plagiarism score; sort plagiarism score
    says:
      - "As a tutor, I want submissions listed in order of plagiarism score, showing it and the hand in number, so that I tackle suspicious ones first."
    sides:
      - facts: tutor reads submission if tutor_id == me
        says:
          - "Given a submission whose tutor isn't me, then I can't access it here or anywhere else."
          - "Done when: freelancers like me are barred from all submissions but those we're the tutor of."
        stories:
          - "As a tutor, I want the thousands of pieces of handed-in work ranked by how likely they are to be copied, with that figure and the number each got when handed in. Since a colleague snooped on her nephew's essay, none of us may see work assigned to someone else, or to no one, on any screen."
          - "Privacy review: throughout the product, a tutor has access only to homework allocated to them. Done when their queue, still very long, can be ordered by the copy-detector's rating and shows that rating beside each hand in number. The essay itself isn't in the rows."
      - says:
          - "Given that copying crosses marking groups, then I see every tutor's submissions."
          - "Done when: the list includes work allotted to my colleagues."
        stories:
          - "As a tutor, I want the thousands of pieces of handed-in work ranked by how likely they are to be copied, with that figure and the number each got when handed in. The last cheating ring was spread over five colleagues' groups, so I need everybody's, whoever it's assigned to."
          - "Privacy review considered keeping each tutor to the homework allocated to them, and decided against. Done when the shared queue, which is very long, can be ordered by the copy-detector's rating and shows that rating beside each hand in number. The essay itself isn't in the rows."
  - by: learner
    about: submission
    holds: hand in number
    steps:
      - read; shows status, grade
    says:
      - "As a learner with only a hand in number, I want that submission's status and grade, so that I can stop worrying."
    sides:
      - step 1: when conceals
        says:
          - "Given I try a classmate's number, then I get precisely what an unused number gets."
          - "Done when: nobody can deduce whether somebody else has handed in."
        stories:
          - "As a student, I want to type the number I got when I handed my work in, which is all I kept, and see whether it's been given back and what mark it got. I don't want classmates working out that I've handed in at all, so my number should look to them like one that was never issued."
          - "A class found out who had missed the deadline by trying consecutive hand in numbers and comparing our errors. Done when someone else's and a made-up one can't be told apart, and a student's own number, by itself, gives where that homework stands and its score."
      - step 1: when tells_forbidden
        says:
          - "Given the number is my project partner's, then I'm told it isn't mine; given it's unused, then I'm told that instead."
          - "Done when: 'not allowed' and 'doesn't exist' reach me as different outcomes."
        stories:
          - "As a student, I want to type the number I got when I handed my work in, which is all I kept, and see whether it's been given back and what mark it got. I once typed my lab partner's, was told it didn't exist, and panicked; tell me 'not yours' for that, and 'no such number' only when it's true."
          - "Support can't tell whether people have mistyped a hand in number or borrowed a friend's, because both give one error. Done when those are two errors, and a student's own number, by itself, gives where that homework stands and its score."
  - by: instructor
    about: course
    steps:
      - create; sets title, level, price
      - action launch
      - by shopper; holds id; read; shows title, price, syllabus
    says:
      - "As an instructor, I want to create a course with title, level and price and later launch it, so that a shopper who has only its id can view title, price and syllabus."
    stories:
      - "As someone who teaches and sells here, I want to set up a new class with what it's called, how hard it is and what it costs, and put it on sale when I'm ready. Then a would-be buyer with no account and only its id can see the name, the cost and the outline of what's covered."
      - "As a logged-out visitor thinking of buying, I've been sent a course's id and want what it's called, what I'd pay and the description of what it teaches. For that, its author must have created it, giving just its name, difficulty and cost (writing the description is another story), and then taken it out of draft. Trailers are on next quarter's roadmap."
  - by: instructor
    about: course
    holds: id
    steps:
      - create lessons; sets title, position
      - update lessons; sets video
    says:
      - "As an instructor holding my course's id, I want to add a lesson with title and position, and upload its video as a later step, so that I can outline before filming."
    stories:
      - "As the author of a course, I plan in January and film in March. With the course's id I want to add a chapter, giving just what it's called and where it comes in the running order, and upload the footage to that chapter as a step of its own."
      - "Teachers complained that the old form wouldn't save without a film attached. Done when the person who made a class, holding its id, can first add a lesson by name and number in the sequence, and afterwards send up the recording for it."
  - by: instructor
    about: course
    holds: id
    steps:
      - list lessons; shows title, position; when few
      - update lessons; sets position; when own_values
    says:
      - "As an instructor with a course's id, I want its lessons (never over 30) with title and position, and to change the position of several, so that the order makes sense."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Given any move fails, then no lesson moves."
          - "Done when: students can never see a half-applied reshuffle."
        stories:
          - "As the author of a course, I dragged five chapters about, three moves saved, and my students had two chapter fours. A reshuffle should take in full or leave things as they were. From the course's id I want its chapters, 30 at most, with name and place in the running order, and to give several of them new places."
          - "Done when a teacher, with the id of a class they made, sees its short outline on one screen (what each lesson is called and its number in the sequence) and renumbers several in a single save that succeeds or fails as a whole, with no per-lesson result. Renaming is not on this screen."
      - step 2: when one_by_one
        says:
          - "Given one move fails, then the others stick and I'm shown the one that didn't."
          - "Done when: every lesson gets its own tick or cross, unaffected by the rest."
        stories:
          - "As the author of a course, I dragged five chapters about, one move was rejected, and I lost the other four. Keep those that work and point out the one that didn't. From the course's id I want its chapters, 30 at most, with name and place in the running order, and to give several of them new places."
          - "Done when a teacher, with the id of a class they made, sees its short outline on one screen (what each lesson is called and its number in the sequence) and renumbers several, each getting its own tick or cross regardless of the rest. Renaming is not on this screen."
  - by: instructor
    about: lesson
    holds: id
    steps:
      - create caption tracks; sets language; shows subtitles
    says:
      - "As an instructor, I want to generate a new caption track in a language for a lesson's id and get its subtitles, so that I reach more countries."
    sides:
      - step 1: when later
        then: read caption tracks; shows subtitles
        says:
          - "Given translation lasts longer than the video, then I can leave and fetch them when finished."
          - "Done when: I'm released straight away and can revisit in an hour for the result."
        stories:
          - "As the author of a course, I want to order Spanish, German or Hindi captions for one chapter, by its id, and get the translated lines. The machine needs about an hour for each, so I'll start it, go to lunch, and open that set of captions afterwards for the text."
          - "The translation vendor works through a queue and may not finish until tomorrow. Done when a teacher with the id of their lesson can request a new set of captions in a chosen tongue, is told it's been taken on, and can come back to it for the subtitles. Dubbing was ruled out on cost."
      - step 1: when at_once
        says:
          - "Given they're pre-translated, then they arrive as the outcome of my click."
          - "Done when: my editor gets them in response, with no checking back."
        stories:
          - "As the author of a course, I want to order Spanish, German or Hindi captions for one chapter, by its id, and get the translated lines. You translated everything when I uploaded it, so I expect the text in the answer to my click, with no checking back."
          - "We've left the vendor with the overnight queue, and the new engine answers in a blink. Done when a teacher with the id of their lesson can request a new set of captions in a chosen tongue and finds the subtitles in that same reply. Dubbing was ruled out on cost."
  - by: instructor
    about: course
    holds: id
    steps:
      - create quizzes; sets title; with questions (prompt, solution)
    says:
      - "As an instructor with a course's id, I want one save to create a quiz, with its title and all its questions (prompt, solution), so that no empty quiz ever appears."
    stories:
      - "As the author of a course, I once had students open a test with nothing in it, because I was still typing. From the course's id I want a single save to make the test, with what it's called and everything it asks, each item having its wording and the right answer."
      - "Done when a teacher, holding the id of their class, submits a new test complete in one go: its name, plus every question with what is asked and the correct response. Time limits came up in grooming and were left out."
  - by: learner
    about: lesson
    holds: id
    steps:
      - list forum posts; shows text, learner.name
    says:
      - "As a learner stuck on a lesson whose id I have, I want its forum posts with text and learner name, so that I find help."
    sides:
      - step 1: when feed
        says:
          - "Given classmates post while I read, when I load more, then none is shown again or skipped."
          - "Done when: my scrolling survives a deadline-night flood of arrivals without duplicates."
        stories:
          - "As a student stuck on a chapter, whose id the player has, I want to read its discussion: what each person wrote and their name. On deadline night it gets a new message every few seconds, and when I load more I keep meeting ones I've read and missing the one that helps. I want to carry on from just where I was."
          - "Live cohorts add hundreds of comments while a lesson plays, and numbered screens kept sliding. Done when any signed-in student, from the lesson's id, scrolls on through the comments, seeing the words and the commenter's name, with no reruns and no gaps however many arrive."
      - step 1: when pages, counted
        says:
          - "Given a friend says the answer is on page 9, then I can go there directly and see the post count."
          - "Done when: there's a total and a row of page numbers."
        stories:
          - "As a student stuck on a chapter, whose id the player has, I want to read its discussion: what each person wrote and their name. My study group says things like 'look on the ninth screen', so I want to go straight to any of them, and to see how many messages there are altogether."
          - "Testers hated infinite scroll under lessons and asked for an old-fashioned board, with numbered buttons and '412 comments' at the top. Done when any signed-in student, from the lesson's id, gets the comments that way, seeing the words and the commenter's name."
  - by: learner
    about: forum post
    holds: id
    says:
      - "As a learner who posted a spoiler, I want to take down my forum post by its id, so that I ruin nothing."
    sides:
      - steps: delete
        says:
          - "Given I confirm, then it's deleted and not even staff can recover it."
          - "Done when: it no longer exists in storage."
        stories:
          - "As a student who put my phone number in a chapter's discussion by mistake, I want to get rid of that message, by its id, so thoroughly that you no longer have it anywhere. Tucking it out of sight isn't enough for me."
          - "Our privacy notice says that a comment someone takes down from the forum is gone from our systems. Done when the student who wrote it, given its id, can destroy it for good. The old site only collapsed it."
      - facts: forum post is permanent
        steps: action hide
        says:
          - "Given accreditors audit every post ever made, then I hide it and it's never erased."
          - "Done when: it's hidden yet retained, as all posts must be for misconduct panels."
        stories:
          - "As a student who gave away an answer in a chapter's discussion, I want to put that message of mine out of sight, by its id. I know it stays on file, since the examining board requires that no discussion message ever be erased."
          - "Our accreditation depends on keeping every forum comment for ever, whoever wants it gone. Done when the student who wrote one, given its id, can have it no longer shown. The old site really removed them, which got us a warning."
  - by: learner
    about: lesson
    holds: id
    steps:
      - create study notes; sets text
    says:
      - "As a learner, I want to jot a study note (text) against the lesson's id, so that I can revise from it."
    stories:
      - "As a student revising for an exam, I want to type a private reminder to myself against the chapter I'm watching, whose id the player has. It's only words, and it's for my own revision, not for the class discussion."
      - "People keep a paper pad beside the laptop. Done when someone taking a class can save a new personal jotting on a lesson, from the lesson's id, giving just what it says. Highlighter colours were suggested and cut."
  - by: instructor
    about: enrolment
    holds: id
    steps:
      - action graduate
      - create certificates; sets printed name
      - by learner; holds certificates.id; read certificates; shows printed name
    says:
      - "As an instructor with an enrolment's id, I want to graduate it and then create its certificate with a printed name, so that the learner, sent only the certificate's id, can check that printed name."
    stories:
      - "As the author of a course, with the id of a student's place on it, I want to mark them as having completed it and then issue their diploma, typing the name as it should appear. The student is sent only the diploma's id, and opens it to check how that name is spelt."
      - "As a student whose name always gets mangled, I want to see what's printed as my name on my certificate, from its id alone. Before that, the teacher who made the course, holding my enrolment's id, has passed me out as finished and then made the certificate with that name on it. Posting paper copies has been discontinued."
  - by: recruiter
    about: certificate
    holds: credential
    steps:
      - read; shows printed name
    says:
      - "As a recruiter with nothing but a credential, I want the certificate's printed name, so that I can trust a CV."
    sides:
      - step 1: when bookmark
        says:
          - "Given graduates flaunt it on their profiles, then it works as an ordinary clickable link."
          - "Done when: I can save the page, credential in the address, to the candidate's file."
        stories:
          - "As someone hiring, with no Lanternfish account, I want to check whose name is on a candidate's diploma. All I have is its credential, and I want it to be part of a normal web address that I can click in the CV and save in our applicant file."
          - "Graduates want to show off. Done when a certificate's verification code sits in a plain link that they can put on a profile, and a headhunter who follows it, knowing only that code, sees the name the certificate was made out in. Marks aren't shown there."
      - facts: certificate.credential is secret
        says:
          - "Given it was told to me in confidence and unlocks personal data, then it's guarded like a passphrase."
          - "Done when: the credential, which is confidential, can't leak through my history or a referrer."
        stories:
          - "As someone hiring, with no Lanternfish account, I want to check whose name is on a candidate's diploma. All I have is its credential. Anyone who learns one can pass the diploma off as theirs, so it must never end up in a web address, my browser history or anything you send back."
          - "Verification codes were harvested from a proxy's logs and sold, so everywhere they're now to be treated as passwords. Done when a headhunter, knowing only that code, can present it and see the name the certificate was made out in. Marks aren't shown there."
  - by: sponsor
    about: enrolment
    steps:
      - watch; for new, changed
      - read; shows status, progress, learner.name
    says:
      - "As a sponsor, I want our HR system to know when an enrolment is created or changes, and read its status, progress and learner name, so that training records stay current."
    sides:
      - step 1: when push
        says:
          - "Given a pass unlocks the forklift, then Lanternfish calls the URL I gave within moments."
          - "Done when: our cloud service is told immediately, without having to ask."
        stories:
          - "As the training manager at a client firm, I have people waiting at a locked door until our HR software hears they've passed. It has an address you can call, so call it whenever one of our staff's places on a course is created or changes. It will then fetch where that stands, how far through they are and the employee's name."
          - "Corporate customers say a nightly sync is too slow and they'd rather not keep asking. Done when their system, signed in as whoever manages their training, is contacted by us within seconds of a new or changed enrolment, and can then read its state, percent complete and the student's name."
      - step 1: when poll
        says:
          - "Given it's on an intranet you can't call, then it requests the day's differences each night."
          - "Done when: it can pull what's new since its previous sync, because it accepts no connections."
        stories:
          - "As the training manager at a client firm, I can't get IT to let anything in from outside. So each morning our HR software will ask you which of our staff's places on courses were created or changed since yesterday. It will then fetch where each stands, how far through they are and the employee's name."
          - "We offered to call corporate customers' servers, and they have none we can reach. Done when their system, signed in as whoever manages their training, can catch up on its own schedule with enrolments that are new or changed since its last run, and then read each one's state, percent complete and the student's name."
  - by: sponsor
    about: learner
    steps:
      - list; shows name, email; search
      - list enrolments; shows course.title, progress
    says:
      - "As a sponsor at a big firm, I want to search our learners by any text, seeing name and email, then page through one's enrolments with course title and progress, so that I'm ready for appraisals."
    stories:
      - "As the training manager for 8,000 staff, I want to type any scrap of text and find our people, with what they're called and their mail address. Then I pick one and go through everything they've signed up for, which can be hundreds, seeing what each course is called and how far they've got."
      - "Appraisal season: whoever looks after training at a client company needs one employee's long history of classes taken, each with what the class is called and percent complete. They get to the employee by a free-text search over their many staff on Lanternfish, showing who they are by name and the address to write to. Weekly goals aren't wanted on this screen."
  - by: tutor
    about: enrolment
    holds: id
    steps:
      - read; shows progress, learner.name
    says:
      - "As a tutor with an enrolment's id, I want its progress and the learner's name, so that I can coach them."
    sides:
      - step 1: shows learner.email; when one_trip
        says:
          - "Given my mail plug-in is allowed a single call, then that call also has the learner's email."
          - "Done when: those and the learner's email load together in one round trip."
        stories:
          - "As a tutor, I want to nudge someone who's falling behind. From the id of their place on the course, I need how far they've got, what they're called and the address to write to. I do it from my phone on the bus, where a second request rarely gets through, so it must all come in one."
          - "The helpdesk sidebar our tutors use can make just one request per ticket. Done when that request, with an enrolment's id, brings back percent complete together with the student's name and email. The class's title is already in the ticket."
      - facts: tutor never reads learner.email
        says:
          - "Given many students are minors, then no tutor can ever obtain a learner's email."
          - "Done when: a learner's email is unavailable to tutors everywhere."
        stories:
          - "As a tutor, I want to nudge someone who's falling behind. From the id of their place on the course, I need how far they've got and what they're called. I used to see their mail address too, but under the safeguarding policy we tutors are never to learn any student's, by any route."
          - "After a complaint from a parent, students' emails are closed to tutors across the whole product. Done when a tutor, with an enrolment's id, gets percent complete together with the student's name. The class's title is already in the ticket."
  - by: instructor
    about: webinar
    holds: host key
    steps:
      - action open; when tells_conflict
    says:
      - "As an instructor in the studio with only a host key, I want to open my webinar, and to be told whether a failure means a bad key or one already opened, so that I don't panic."
    stories:
      - "As the author of a course, about to go on air with only the host key on a sticky note, I want to start my live session. Last time it failed and I couldn't tell whether I'd mistyped or my assistant had started it already, so those must be different messages."
      - "Done when the teacher who owns a scheduled live class can throw its doors open using the host's key and nothing else. A key that matches nothing and a class whose doors are open already give two distinct errors. Recording it is a separate story."
  - by: instructor
    about: course idea
    holds: id
    says:
      - "As an instructor, I want to deal with a course idea by its id, so that my plans stay tidy."
    sides:
      - steps: action shelve
        says:
          - "Given it's proposed, when I shelve it, then that's final and its waiting list is disbanded."
          - "Done when: I can shelve it, a one-time decision with no way back."
        stories:
          - "As someone who teaches and sells here, I want to give up on a class I'd only pitched, using that pitch's id. Everyone who registered interest gets told, so it's a definite, one-time step that's only possible while the pitch is still on the table."
          - "Done when a teacher can put one of their ideas for a future course aside for good, by its id. We discussed a simple dropdown and rejected it: this goes one way only, from proposed, and a second attempt is refused."
      - facts: course idea.status is a free label
        steps: update; sets status
        says:
          - "Given status is merely my own sorting aid, then I can edit it from anything to anything."
          - "Done when: I can pick any status, as often as my mood changes."
        stories:
          - "As someone who teaches and sells here, I change my mind weekly about classes I've only pitched. Using a pitch's id, I want to edit whether it reads as proposed or shelved, in either direction at any time. It's only a tag, and nobody gets told."
          - "Done when a teacher can set where one of their ideas for a future course stands, by its id, to any value they like. We discussed a formal one-way step and rejected it: there's no workflow here, only a label for their own sorting."
  - by: learner
    about: learner
    steps:
      - update; sets weekly goal; where id == me
    says:
      - "As a learner, I want to set the weekly goal on my own profile, so that my streak is realistic."
    stories:
      - "As a student who has just started a new job, I want to lower how much I aim to do each week, on my own profile, so that the app stops telling me I'm behind."
      - "Everyone currently gets the same seven-day study target, and many find it discouraging. Done when a signed-in person taking our classes can change that number for themselves. Their name and email aren't on this form."
