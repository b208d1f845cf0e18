// The script that embed.html names. It loads one of two, so that a board pays nothing for riddles, nor a riddle for boards.
const kind = new URLSearchParams(location.search).get('riddle') ? 'riddle' : 'board';

document.body.append(Object.assign(document.createElement('script'), { src: `embedded/${kind}.js` }));
