// The only module that knows the answers. A 50/50 reaches a player by way of the server.

export interface Question {
  text: string;
  options: string[];
}

/** The right answer comes first, and then the most tempting wrong one. */
const QUIZ: [text: string, right: string, ...wrong: string[]][] = [
  ["Which planet is closest to the Sun?", "Mercury", "Venus", "Mars", "Earth"],
  ["Which is the largest planet in the Solar System?", "Jupiter", "Saturn", "Neptune", "Uranus"],
  ["Which planet is called the Red Planet?", "Mars", "Venus", "Jupiter", "Mercury"],
  ["What is the capital of Australia?", "Canberra", "Sydney", "Melbourne", "Perth"],
  ["What is the capital of Canada?", "Ottawa", "Toronto", "Vancouver", "Montreal"],
  ["What is the capital of Kenya?", "Nairobi", "Lagos", "Accra", "Kampala"],
  ["What is the capital of Portugal?", "Lisbon", "Porto", "Madrid", "Seville"],
  ["Which is the largest ocean?", "Pacific", "Atlantic", "Indian", "Arctic"],
  ["In which country is Machu Picchu?", "Peru", "Mexico", "Chile", "Bolivia"],
  ["In which country is the Taj Mahal?", "India", "Iran", "Nepal", "Egypt"],
  ["Which river flows through Paris?", "Seine", "Rhine", "Loire", "Danube"],
  ["Which river flows through Cairo?", "Nile", "Congo", "Tigris", "Niger"],
  ["On which continent is the Sahara?", "Africa", "Asia", "Australia", "Europe"],
  ["In which mountain range is Everest?", "Himalayas", "Andes", "Alps", "Rockies"],
  ["Which country is shaped like a boot?", "Italy", "Greece", "Spain", "Norway"],
  ["What is the currency of Japan?", "Yen", "Won", "Baht", "Rupee"],
  ["What is the official language of Brazil?", "Portuguese", "Spanish", "French", "Italian"],
  ["Which leaf is on the flag of Canada?", "Maple", "Oak", "Fern", "Olive"],
  ["How many legs does a spider have?", "8", "6", "10", "12"],
  ["How many hearts does an octopus have?", "3", "1", "2", "8"],
  ["Which is the tallest living animal?", "Giraffe", "Elephant", "Ostrich", "Camel"],
  ["Which land animal sprints fastest?", "Cheetah", "Lion", "Horse", "Greyhound"],
  ["Which of these is a mammal?", "Dolphin", "Shark", "Penguin", "Turtle"],
  ["What do giant pandas mostly eat?", "Bamboo", "Fish", "Eucalyptus", "Berries"],
  ["What is a baby kangaroo called?", "Joey", "Cub", "Calf", "Foal"],
  ["Which tree grows from an acorn?", "Oak", "Pine", "Birch", "Willow"],
  ["What is the chemical symbol for gold?", "Au", "Ag", "Go", "Gd"],
  ["Which gas makes up most of the air?", "Nitrogen", "Oxygen", "Argon", "Hydrogen"],
  ["Which metal is liquid at room temperature?", "Mercury", "Lead", "Tin", "Zinc"],
  ["Which is the lightest element?", "Hydrogen", "Helium", "Carbon", "Lithium"],
  ["Which is the longest bone in the human body?", "Femur", "Tibia", "Humerus", "Radius"],
  ["How many sides does a hexagon have?", "6", "5", "7", "8"],
  ["What is 12 times 12?", "144", "124", "132", "154"],
  ["Which of these is a prime number?", "13", "9", "15", "21"],
  ["Which number is the Roman numeral L?", "50", "5", "100", "500"],
  ["How many days are in a leap year?", "366", "364", "365", "367"],
  ["How many pawns does a chess player start with?", "8", "6", "10", "16"],
  ["Which chess piece moves in an L shape?", "Knight", "Bishop", "Rook", "Queen"],
  ["How many rings are on the Olympic flag?", "5", "4", "6", "7"],
  ["Which sport is played with a shuttlecock?", "Badminton", "Squash", "Cricket", "Lacrosse"],
  ["How many strings does a standard violin have?", "4", "3", "5", "6"],
  ["Who painted the Mona Lisa?", "Leonardo", "Raphael", "Rembrandt", "Monet"],
  ["Who painted The Starry Night?", "Van Gogh", "Picasso", "Dalí", "Vermeer"],
  ["Who wrote Romeo and Juliet?", "Shakespeare", "Dickens", "Austen", "Tolstoy"],
  ["In which year did people first walk on the Moon?", "1969", "1959", "1964", "1975"],
  ["Which fruit is guacamole made from?", "Avocado", "Mango", "Kiwi", "Papaya"],
  ["Which fruit is dried to make raisins?", "Grape", "Plum", "Fig", "Cherry"],
  ["Which is the first letter of the Greek alphabet?", "Alpha", "Beta", "Delta", "Omega"],
  ["Which planet do we know for its broad, bright rings?", "Saturn", "Mars", "Venus", "Mercury"],
  ["Our Sun belongs to which galaxy?", "Milky Way", "Andromeda", "Whirlpool", "Sombrero"],
  ["In which city do gondolas glide under the Rialto Bridge?", "Venice", "Vienna", "Milan", "Athens"],
  ["You are climbing Mount Fuji. Where are you?", "Japan", "China", "Vietnam", "Nepal"],
  ["Wild lemurs live on which island?", "Madagascar", "Borneo", "Iceland", "Cuba"],
  ["On which continent is the South Pole?", "Antarctica", "Africa", "Australia", "Asia"],
  ["Reykjavík is the capital of which country?", "Iceland", "Finland", "Norway", "Estonia"],
  ["A tadpole may grow up to be what?", "Frog", "Eel", "Lizard", "Crab"],
  ["Which of these birds cannot fly?", "Emu", "Swan", "Pelican", "Heron"],
  ["Bees make honey out of what?", "Nectar", "Bark", "Dew", "Seeds"],
  ["Lions live in a group called a what?", "Pride", "Pack", "Flock", "Pod"],
  ["Which animal builds dams?", "Beaver", "Otter", "Badger", "Mole"],
  ["Which organ makes insulin?", "Pancreas", "Liver", "Kidney", "Lung"],
  ["A diamond is made of which element?", "Carbon", "Silicon", "Calcium", "Sulfur"],
  ["At how many degrees Fahrenheit does water freeze?", "32", "0", "12", "100"],
  ["Blue paint and yellow paint mix to what?", "Green", "Purple", "Orange", "Pink"],
  ["A triangle’s angles add up to how many degrees?", "180", "90", "270", "360"],
  ["Which number times itself makes 81?", "9", "7", "8", "11"],
  ["How many minutes are in two and a half hours?", "150", "125", "130", "250"],
  ["How many bits make a byte?", "8", "4", "10", "16"],
  ["How many keys does a full-size piano have?", "88", "64", "76", "100"],
  ["Which of these is a brass instrument?", "Trombone", "Cello", "Oboe", "Harp"],
  ["In which sport does “love” mean no points?", "Tennis", "Golf", "Rugby", "Hockey"],
  ["How many dots are on a six-sided die, in all?", "21", "18", "24", "36"],
  ["Which Greek god carries a trident?", "Poseidon", "Hermes", "Apollo", "Ares"],
  ["Which detective lives at 221B Baker Street?", "Holmes", "Poirot", "Marple", "Maigret"],
  ["Whose wooden nose grows when he lies?", "Pinocchio", "Peter Pan", "Aladdin", "Hansel"],
  ["Tofu is made from which beans?", "Soy", "Kidney", "Cocoa", "Lima"],
  ["Which of these goes into classic hummus?", "Chickpeas", "Potatoes", "Rice", "Corn"],
  ["Which spice is picked from a crocus flower?", "Saffron", "Nutmeg", "Ginger", "Cumin"],
];

/** The options are sorted, so their order tells nothing. */
export const QUESTIONS: readonly Question[] = QUIZ.map(([text, ...options]) => ({
  text,
  options: options.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true })),
}));

/** What the referee stores for 50/50: two wrong options, under each question's text. */
export const FIFTY_FIFTIES = Object.fromEntries(QUIZ.map(([text, ...options]) => [text, options.slice(2)]));

const ANSWERS = new Map(QUIZ.map(([text, right]) => [text, right]));

export function answerTo({ text }: Question): string {
  return ANSWERS.get(text) as string;
}
