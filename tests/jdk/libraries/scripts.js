function counter() { var n = 0; return () => ++n; }
var next = counter(); next();
function* squares() { for (let i = 1; i < 4; i++) yield i * i; }
var [first, {length}] = [next(), 'abc'];
[`${first} of ${length}`, Array.from(squares()), [3, 10, 2].sort(), [1, 2, 3].reduce((a, b) => a + b)].join(' | ')

var point = Object.create({get norm() { return Math.sqrt(this.x * this.x + 16); }}, {x: {value: 3, enumerable: true}});
var table = new Map([['a', 1], [point, 2]]);
[point.norm, Object.keys(point), table.get(point), new Set('hello').size, Symbol('s').toString(),
 String(new Uint8Array([255, 256, 257])), new Float64Array(new ArrayBuffer(16)).length, 2n ** 70n].join(' | ')

['2024-02-29'.replace(/(\d+)-(\d+)-(\d+)/, '$3.$2.$1'), 'a1b22'.match(/\d+/g), /^stra(ss|ß)e$/i.test('STRAßE'),
 ' Größe '.trim().toUpperCase().padStart(8, '*'), encodeURIComponent('é €'), 'a,b;c'.split(/[,;]/)].join(' | ')

JSON.stringify(JSON.parse('{"a": [1, 2.5e3, null, true], "b": {"c": "\\u00e9\\n"}}', (k, v) => v === 1 ? 'one' : v), null, 1)

var day = new Date(Date.UTC(2020, 1, 29, 13, 5, 9));
[day.toISOString(), day.getDay(), day.toUTCString(), day.getHours(), Date.parse('2001-09-09T01:46:40Z'), day].join(' | ')

[0.1 + 0.2, 1e21, 1 / 3, -0, 5e-324, (255.5).toString(16), (1234.5678).toFixed(2), (0.00001234).toExponential(1),
 (123.456).toPrecision(4), parseInt('z', 36), parseFloat('1e3x'), 7 % -3, -1 >>> 0, Math.max(), NaN].join(' | ')

var caught = [];
for (let bad of [() => null.x, () => missing, () => new Array(-1), () => JSON.parse('{'), () => eval('1 +')])
  try { bad(); } catch (e) { caught.push(e.name + ': ' + e.message); }
caught.join('\n')

throw new RangeError('from the script')

var = 1

var list = new java.util.ArrayList(); list.add('b'); list.add('a');
java.util.Collections.sort(list, (a, b) => a < b ? -1 : 1);
account.balance = 12.5; account.owner = 'Ada';
var ran; new java.lang.Runnable({run: function () { ran = true; }}).run();
[list, list.size(), java.lang.Integer.toHexString(255), account.balance, account.owner, account.pay(3),
 account.pay('x', 1, 'y'), new java.lang.StringBuilder('ab').reverse(), ran,
 java.lang.reflect.Array.newInstance(java.lang.Integer.TYPE, 2).length].join(' | ')

try { account.fail(); } catch (e) { e.javaException.getMessage() }
