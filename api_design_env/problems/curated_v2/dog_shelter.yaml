version: 3
id: dog_shelter
level: 5
brief: |
  Questions our last contractor asked, answered in advance for you

  Who logs in?
  A visitor is anyone who would like a dog. A volunteer walks and feeds them. A coordinator is paid
  staff and decides who goes home with whom.

  What do you know about a dog?
  Always its name, its size (small, medium or large) and its microchip number, which no two dogs
  share. Often also its breed, its birth date, whether it is good with cats (true or false), a
  profile of a line or two, its medical history, its kennel and its seizure case, which is the
  police's file number if they brought it in. The medical history runs to many pages: it's bulky.

  And a kennel?
  Just a door label, which is required and unique, and a heated flag.

  How does a dog get to leave?
  Its status is assessing when it arrives. We clear it (assessing to available), and one happy day
  we rehome it (available to adopted). Sometimes we have to readmit it (adopted to assessing), and
  that one needs a reason. Only a coordinator may do any of the three.

  What do people fill in?
  An application, which must have the dog, an applicant name and an email, and may have a home
  description. Staff can add vetting notes. Your server makes a unique access code and emails it to
  the applicant. The status begins at pending, and from there you can approve (to approved), decline
  (to declined, never without a reason) or withdraw (to withdrawn). Approving and declining are for
  coordinators alone.

  Is the access code like an order number?
  More like a password. It's a secret.

  What is the diary?
  Each diary entry must have a dog and a remark, and may have a mood (calm, playful or anxious). The
  server stamps its logged time. Forty volunteers write in it all day, so whenever you list diary
  entries, new ones are arriving at the top, and the reader mustn't get repeats or miss any.

  Anything else in the database?
  Donations, each with a required amount of money and an optional donor name. And everything I've
  mentioned has an id, which your server picks.

  Who is kept from seeing what?
  Visitors may not see a dog's seizure case, medical history or kennel, or any door label (former
  owners have turned up at night), nor an application's vetting notes. Volunteers may not see the
  vetting notes, the applicant's email or the seizure case. They do need the medical history, but
  neither they nor visitors may set it.

  Do people get in each other's way?
  On dogs, constantly. Whenever anyone edits a dog's details, someone else may have it open too, and
  a save from an out-of-date copy has to be refused. It has never been a problem with changes of
  status, or with anything other than dogs.

  Can we delete things?
  A dog stays on our books for ever, and so does a donation. An application is somebody's private
  life, and if they ask us it has to go completely.

  So what do you want built?
  These, please.
model:
  kennel:
    fields:
      door label: required, unique
      heated: boolean
  dog:
    permanent: true
    fields:
      name: required
      size: small|medium|large, required
      microchip number: required, unique
      breed: string
      birth date: date
      good with cats: boolean
      profile: string
      medical history: bulky
      kennel: link
      seizure case: string
      status: assessing|available|adopted
    transitions:
      clear: assessing -> available
      rehome: available -> adopted
      readmit: adopted -> assessing, needs a reason
  application:
    fields:
      dog: link, required
      applicant name: required
      email: required
      home description: string
      vetting notes: string
      access code: unique, server, secret
      status: pending|approved|declined|withdrawn
    transitions:
      approve: pending -> approved
      decline: pending -> declined, needs a reason
      withdraw: pending -> withdrawn
  diary entry:
    fields:
      dog: link, required
      remark: required
      mood: calm|playful|anxious
      logged time: datetime, server
  donation:
    permanent: true
    fields:
      amount: money, required
      donor name: string
roles:
  visitor:
    rules:
      - never reads dog.seizure case, dog.medical history, dog.kennel, kennel.door label,
        application.vetting notes
      - never writes dog.medical history, dog.clear, dog.rehome, dog.readmit, application.approve,
        application.decline
  volunteer:
    rules:
      - never reads application.vetting notes, application.email, dog.seizure case
      - never writes dog.medical history, dog.clear, dog.rehome, dog.readmit, application.approve,
        application.decline
  coordinator:
journeys:
  - says: >-
      How does someone find a dog? A visitor arrives knowing nothing and browses the dogs by status,
      size and good with cats, seeing each one's name, breed and profile. They like to hop to a page
      by number and see how many dogs match. They fall for one and put in an application for it,
      with applicant name, email and home description.
    by: visitor
    about: dog
    steps:
      - list; shows name, breed, profile; filters status, size, good with cats; when pages
      - create applications; sets dog, applicant name, email, home description
  - says: >-
      How do they hear back? The visitor types in the access code, which is all they have, and sees
      the application's status and the dog's name. Someone trying a code they shouldn't have must not
      be able to tell an application that is closed to them from one that doesn't exist.
    by: visitor
    about: application
    holds: access code
    steps:
      - read; shows status, dog.name; when conceals
  - says: >-
      What happens before a walk? A volunteer scans the microchip number and has no other way to
      identify the dog. There's barely a signal in the yard, so a single round trip has to bring its
      name, its medical history and its kennel's door label.
    by: volunteer
    about: dog
    holds: microchip number
    steps:
      - read; shows name, medical history, kennel.door label; when one_trip
  - says: >-
      And after it? Starting again from just the microchip number, the volunteer adds a diary entry
      for that dog with a remark and a mood, and then rewrites the dog's profile.
    by: volunteer
    about: dog
    holds: microchip number
    steps:
      - create diary entries; sets dog, remark, mood
      - update; sets profile; when contended
  - says: >-
      What's on the staff room tablet? One app that volunteers and coordinators share. It needs no
      input to open, and lists the diary entries of the whole shelter, narrowed by mood, with the
      remark, the logged time and the dog's name.
    by: volunteer, coordinator
    about: diary entry
    steps:
      - list; shows remark, logged time, dog.name; filters mood; when feed
  - says: >-
      What about a dog the police brought in? With no particular dog in mind, a coordinator lists the
      dogs by seizure case, seeing name and status. They choose one, read its medical history and
      then update that history.
    by: coordinator
    about: dog
    steps:
      - list; shows name, status; filters seizure case
      - read; shows medical history
      - update; sets medical history; when contended
  - says: >-
      How do you say no? A coordinator who has only a dog's id lists that dog's applications (a short
      list, a dozen at most) with applicant name, vetting notes and status, and declines one. If that
      fails, the screen must be able to say whether the application is gone or is no longer pending.
    by: coordinator
    about: dog
    holds: id
    steps:
      - list applications; shows applicant name, vetting notes, status; when few
      - action decline; of applications; when tells_conflict
  - says: >-
      What if someone asks to be forgotten? A coordinator is passed the application's id and no other
      detail, and erases it.
    by: coordinator
    about: application
    holds: id
    steps:
      - delete
