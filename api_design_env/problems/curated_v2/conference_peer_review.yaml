version: 2
id: conference_peer_review
level: 6
brief: |
  RFC 14: An API for the review system
  State: accepted, awaiting an interface design

  1. Motivation

  Submissions passed 8,000 this year. The present system renders everything on the server, and has
  twice broken anonymity by reusing a chair's view for a reviewer. We propose to replace it with an
  API and three thin clients, one for each role: author, reviewer and chair.

  2. Schema

  Each table has a generated id, omitted here. GENERATED means that the server alone writes the
  column, and LARGE that it is bulky.

      track
        name              text NOT NULL
        deadline          timestamp

      paper
        track             -> track NOT NULL
        title             text NOT NULL
        author names      text NOT NULL
        manuscript        file NOT NULL LARGE
        paper number      text UNIQUE GENERATED
        withdrawal token  text UNIQUE GENERATED
        mean score        decimal GENERATED
        committee summary text
        status            submitted | accepted | rejected | withdrawn

      referee
        full name         text NOT NULL
        email             text NOT NULL UNIQUE
        affiliation       text

      review
        paper             -> paper NOT NULL
        referee           -> referee NOT NULL
        score             integer
        comments          text
        private remarks   text
        status            assigned | filed | declined

      similarity scan
        paper             -> paper NOT NULL
        corpus            published | preprints NOT NULL
        overlap percent   decimal GENERATED

      session
        track             -> track
        room              text
        start time        timestamp

  A referee row is the profile of a person who signs in with the reviewer role.

  3. State machines

  The first status listed above is the initial one, and these are the only transitions.

      paper   accept    submitted -> accepted
              reject    submitted -> rejected               reason required
              withdraw  submitted or accepted -> withdrawn
      review  file      assigned -> filed
              decline   assigned -> declined                reason required

  4. Anonymity

  4.1. A reviewer MUST NOT learn a paper's author names. To avoid anchoring, a reviewer MUST NOT learn
  its mean score either.

  4.2. An author MUST NOT learn any column of referee (full name, email, affiliation), a review's
  private remarks, or a paper's committee summary. Scores and comments are meant for them.

  4.3. Chairs are exempt from 4.1 and 4.2.

  5. Authority

  Accepting and rejecting a paper, and writing its committee summary, are reserved to chairs.
  Withdrawing is reserved to authors. Filing and declining a review, and writing its score, comments
  and private remarks, are reserved to reviewers: not even a chair may do these.

  6. Security considerations

  The withdrawal token is mailed to the submitter by a separate service, and is a bearer secret. The
  paper number is public.

  Who reviews what is itself confidential. Whenever a reviewer opens or acts on a review by an id
  that they were handed, one that belongs to someone else MUST be indistinguishable from one that does
  not exist.

  Papers and reviews are retained for appeals and MUST NOT be destroyed, withdrawn papers included.

  7. Operational notes

  Our gateway cuts any request at 30 seconds. A similarity scan runs for 10 to 20 minutes.

  During the committee meeting several chairs type into the same committee summary. A save based on
  an older copy MUST be refused. No other write has this problem.

  8. Required flows

  The inputs named in a flow are all that its client has.
model:
  track:
    fields:
      name: {required: true}
      deadline: datetime
  paper:
    permanent: true
    fields:
      track: {link: track, required: true}
      title: {required: true}
      author names: {required: true}
      manuscript: {type: binary, required: true, bulky: true}
      paper number: {unique: true, server: true}
      withdrawal token: {unique: true, server: true, secret: true}
      mean score: {type: number, server: true}
      committee summary: string
      status: {choices: [submitted, accepted, rejected, withdrawn]}
    transitions:
      accept: {from: [submitted], to: accepted}
      reject: {from: [submitted], to: rejected, needs_reason: true}
      withdraw: {from: [submitted, accepted], to: withdrawn}
  referee:
    fields:
      full name: {required: true}
      email: {required: true, unique: true}
      affiliation: string
  review:
    permanent: true
    fields:
      paper: {link: paper, required: true}
      referee: {link: referee, required: true}
      score: integer
      comments: string
      private remarks: string
      status: {choices: [assigned, filed, declined]}
    transitions:
      file: {from: [assigned], to: filed}
      decline: {from: [assigned], to: declined, needs_reason: true}
  similarity scan:
    fields:
      paper: {link: paper, required: true}
      corpus: {choices: [published, preprints], required: true}
      overlap percent: {type: number, server: true}
  session:
    fields:
      track: {link: track}
      room: string
      start time: datetime
roles:
  author:
    may_not_see:
      - referee.full name
      - referee.email
      - referee.affiliation
      - review.private remarks
      - paper.committee summary
    may_not_set: [paper.committee summary, review.score, review.comments, review.private remarks]
    may_not_move: [paper.accept, paper.reject, review.file, review.decline]
  reviewer:
    may_not_see: [paper.author names, paper.mean score]
    may_not_set: [paper.committee summary]
    may_not_move: [paper.accept, paper.reject, paper.withdraw]
  chair:
    may_not_set: [review.score, review.comments, review.private remarks]
    may_not_move: [paper.withdraw, review.file, review.decline]
journeys:
  - says: >-
      F1 (author; input: none). Lists the tracks, a short list of about ten, with the name and
      deadline of each. Selects one and creates a paper in it, supplying title, author names and
      manuscript. The paper number MUST come back in that same reply.
    roles: [author]
    about: track
    steps:
      - {do: list, shows: [name, deadline], when: [few]}
      - do: create
        of: papers
        sets: [track, title, author names, manuscript]
        shows: [paper number]
        when: [at_once]
  - says: >-
      F2 (author; input: a paper number). Views the paper's title and status. The decision email
      points at this view, so it MUST open from a plain link. Then lists that paper's reviews, a short
      list of at most six, with score and comments.
    roles: [author]
    about: paper
    holds: [paper number]
    steps:
      - {do: see, shows: [title, status], when: [bookmark]}
      - {do: list, of: reviews, shows: [score, comments], when: [few]}
  - says: "F3 (author; input: a withdrawal token). Withdraws the paper that the token belongs to."
    roles: [author]
    about: paper
    holds: [withdrawal token]
    steps:
      - {do: move, verb: withdraw}
  - says: >-
      F4 (reviewer; input: their own referee id). Lists that referee's reviews, a short list, with the
      status of each and its paper's title. Selects one and reads its paper's manuscript.
    roles: [reviewer]
    about: referee
    holds: [id]
    steps:
      - {do: list, of: reviews, shows: [status, paper.title], when: [few]}
      - {do: see, of: reviews.paper, shows: [manuscript]}
  - says: >-
      F5 (reviewer; input: a review id, handed over in a reminder). Edits the review's score, comments
      and private remarks, and afterwards files it.
    roles: [reviewer]
    about: review
    holds: [id]
    steps:
      - {do: edit, sets: [score, comments, private remarks], when: [conceals]}
      - {do: move, verb: file, when: [conceals]}
  - says: >-
      F6 (reviewer; input: a review id, handed over in an invitation). Opens the review to see its
      status and its paper's title, and declines it.
    roles: [reviewer]
    about: review
    holds: [id]
    steps:
      - {do: see, shows: [status, paper.title], when: [conceals]}
      - {do: move, verb: decline, when: [conceals]}
  - says: >-
      F7 (chair; input: a paper number and a referee's email). Assigns the paper by creating a review
      that links it to that referee.
    roles: [chair]
    about: review
    holds: [paper.paper number, referee.email]
    steps:
      - {do: create, sets: [paper, referee]}
  - says: >-
      F8 (chair; input: none). Lists papers filtered by status and mean score, showing title, author
      names and the track's name. The meeting calls out page numbers, so any page MUST be reachable
      directly, with the total on display. Selects a few hundred and accepts them. Notifications go out
      together: if one of the selection cannot be accepted, none may be.
    roles: [chair]
    about: paper
    steps:
      - {do: list, shows: [title, author names, track.name], filters: [status, mean score], when: [pages]}
      - {do: move, verb: accept, when: [all_or_nothing]}
  - says: >-
      F9 (chair; input: a paper id). Opens the paper's title and committee summary. Conflicts of
      interest bar each chair from some papers, and on opening the client MUST be able to say "you are
      conflicted" as distinct from "no such paper". Lists the paper's reviews (again short) with
      score, private remarks and the referee's full name, then edits the committee summary.
    roles: [chair]
    about: paper
    holds: [id]
    steps:
      - {do: see, shows: [title, committee summary], when: [tells_forbidden]}
      - {do: list, of: reviews, shows: [score, private remarks, referee.full name], when: [few]}
      - {do: edit, sets: [committee summary], when: [contended]}
  - says: >-
      F10 (chair; input: a paper id). Starts a similarity scan of the paper against a chosen corpus,
      reads the scan's overlap percent when there is one, and rejects the paper.
    roles: [chair]
    about: similarity scan
    holds: [paper.id]
    steps:
      - {do: create, sets: [paper, corpus], shows: [overlap percent], when: [later]}
      - {do: see, shows: [overlap percent]}
      - {do: move, of: paper, verb: reject}
