// What schools call the columns of names, in every language that Shuffle speaks, whichever the page is in.
const HEADINGS = {
  first: `first firstname firstnames forename forenames givenname givennames fname preferredname vorname vornamen rufname
    prénom prénoms primernombre primeironome имя імя 名 पहलानाम الاسمالأول`,
  family: `last lastname surname familyname lname nachname familienname nomdefamille apellido apellidos primerapellido
    sobrenome apelido фамилия прізвище 姓 उपनाम اسمالعائلة اللقب`,
  whole: `name names fullname student students pupil pupils child children learner schüler schülerin kind nom élève élèves
    nomprénom nombre nombres nombrecompleto alumno alumna alumnos estudiante nome nomecompleto aluno aluna alunos фио
    ученик піб учень 氏名 名前 児童名 姓名 名字 学生 学生姓名 नाम छात्र छात्रकानाम الاسم اسمالطالب`,
};

type Heading = keyof typeof HEADINGS;

const KINDS = new Map(
  Object.entries(HEADINGS).flatMap(([kind, words]) => words.split(/\s+/).map((word) => [word, kind as Heading])),
);

/** "Student's first name" and "legal_forename" count too. */
export function headingOf(cell: string): Heading | undefined {
  const word = cell.toLowerCase().replace(/[^\p{L}\p{M}\p{Nd}]|ʼ/gu, '');
  return KINDS.get(word) ?? KINDS.get(word.replace(/^(?:(?:student|pupil|child)s?|legal)+/, ''));
}
