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
      hide: shown -> hidden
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
      shelve: proposed -> shelved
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
      - step 1: when no_retry_key
        says:
          - "Given the button is static HTML in a blog, then it works with no generated attempt code; extras are merged nightly."
          - "Done when: smart TVs, which can't invent a reference per click, succeed. Accidental repeats cost me nothing."
  - by: learner
    about: enrolment
    steps:
      - list; shows progress, course.title; where status == 'studying'
    says:
      - "As a learner who has collected hundreds of enrolments, I want to see only those I'm still studying, with progress and course title, so that I can pick up again."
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
      - step 1: when never_reads
        says:
          - "Given it's sent as the tab is closing, then there's no chance to load the enrolment first."
          - "Done when: the casting dongle, which reports but can't retrieve, is able to do it."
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
      - says:
          - "Given I'm embarrassed already, then I'm not asked to account for it."
          - "Out of scope: capturing why."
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
      - says:
          - "Given that copying crosses marking groups, then I see every tutor's submissions."
          - "Done when: the list includes work allotted to my colleagues."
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
      - step 1: when tells_forbidden
        says:
          - "Given the number is my project partner's, then I'm told it isn't mine; given it's unused, then I'm told that instead."
          - "Done when: 'not allowed' and 'doesn't exist' reach me as different outcomes."
  - by: instructor
    about: course
    steps:
      - create; sets title, level, price
      - action launch
      - by shopper; holds id; read; shows title, price, syllabus
    says:
      - "As an instructor, I want to create a course with title, level and price and later launch it, so that a shopper who has only its id can view title, price and syllabus."
  - by: instructor
    about: course
    holds: id
    steps:
      - create lessons; sets title, position
      - update lessons; sets video
    says:
      - "As an instructor holding my course's id, I want to add a lesson with title and position, and upload its video as a later step, so that I can outline before filming."
  - by: instructor
    about: course
    holds: id
    steps:
      - list lessons; shows title, position; when few
      - update lessons; sets position
    says:
      - "As an instructor with a course's id, I want its lessons (never over 30) with title and position, and to change the position of several, so that the order makes sense."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Given any move fails, then no lesson moves."
          - "Done when: students can never see a half-applied reshuffle."
      - step 2: when one_by_one
        says:
          - "Given one move fails, then the others stick and I'm shown the one that didn't."
          - "Done when: every lesson gets its own tick or cross, unaffected by the rest."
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
      - step 1: when at_once
        says:
          - "Given they're pre-translated, then they arrive as the outcome of my click."
          - "Done when: my editor gets them in response, with no checking back."
  - by: instructor
    about: course
    holds: id
    steps:
      - create quizzes; sets title; with questions (prompt, solution)
    says:
      - "As an instructor with a course's id, I want one save to create a quiz, with its title and all its questions (prompt, solution), so that no empty quiz ever appears."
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
      - step 1: when pages
        says:
          - "Given a friend says the answer is on page 9, then I can go there directly and see the post count."
          - "Done when: there's a total and a row of page numbers."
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
      - facts: forum post is permanent
        steps: action hide
        says:
          - "Given accreditors audit every post ever made, then I hide it and it's never erased."
          - "Done when: it's hidden yet retained, as all posts must be for misconduct panels."
  - by: learner
    about: lesson
    holds: id
    steps:
      - create study notes; sets text
    says:
      - "As a learner, I want to jot a study note (text) against the lesson's id, so that I can revise from it."
  - by: instructor
    about: enrolment
    holds: id
    steps:
      - action graduate
      - create certificates; sets printed name
      - by learner; holds certificates.id; read certificates; shows printed name
    says:
      - "As an instructor with an enrolment's id, I want to graduate it and then create its certificate with a printed name, so that the learner, sent only the certificate's id, can check that printed name."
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
      - facts: certificate.credential is secret
        says:
          - "Given it was told to me in confidence and unlocks personal data, then it's guarded like a passphrase."
          - "Done when: the credential, which is confidential, can't leak through my history or a referrer."
  - by: sponsor
    about: enrolment
    steps:
      - watch
      - read; shows status, progress, learner.name
    says:
      - "As a sponsor, I want our HR system to know when an enrolment is created or changes, and read its status, progress and learner name, so that training records stay current."
    sides:
      - step 1: when push
        says:
          - "Given a pass unlocks the forklift, then Lanternfish calls the URL I gave within moments."
          - "Done when: our cloud service is told immediately, without having to ask."
      - step 1: when poll
        says:
          - "Given it's on an intranet you can't call, then it requests the day's differences each night."
          - "Done when: it can pull what's new since its previous sync, because it accepts no connections."
  - by: sponsor
    about: learner
    steps:
      - list; shows name, email; search
      - list enrolments; shows course.title, progress
    says:
      - "As a sponsor at a big firm, I want to search our learners by any text, seeing name and email, then page through one's enrolments with course title and progress, so that I'm ready for appraisals."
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
      - facts: tutor never reads learner.email
        says:
          - "Given many students are minors, then no tutor can ever obtain a learner's email."
          - "Done when: a learner's email is unavailable to tutors everywhere."
  - by: instructor
    about: webinar
    holds: host key
    steps:
      - action open; when tells_conflict
    says:
      - "As an instructor in the studio with only a host key, I want to open my webinar, and to be told whether a failure means a bad key or one already opened, so that I don't panic."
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
      - facts: course idea.status is a free label
        steps: update; sets status
        says:
          - "Given status is merely my own sorting aid, then I can edit it from anything to anything."
          - "Done when: I can pick any status, as often as my mood changes."
  - by: learner
    about: learner
    steps:
      - update; sets weekly goal; where id == me
    says:
      - "As a learner, I want to set the weekly goal on my own profile, so that my streak is realistic."
