import { inPlainWords } from '../../api/people';
import { Box, Press } from '../../platform/controls';
import { doorOf, type Errand, type Ride, shortNumber } from '../../shared/orders';
import { t, word } from '../../texts';
import { joined, when } from '../../ui/format';
import { Card, Fault, Hint, Tag } from '../../ui/parts';
import { isPurchase } from './handovers';
import { messageOf, queue } from './steps';

interface Props {
  state: 'waiting' | 'refused';
  orders: (Errand | Ride)[];
  onCorrect: (errand: Errand, step: 'PICKUP' | 'DELIVER') => void;
}

/** Each step that waits or was refused after the courier had moved on, with its order. */
export const UnsentSteps = ({ state, orders, onCorrect }: Props) => (
  <>
    {(state === 'waiting' ? queue().waiting() : queue().refused()).map((step) => {
      const { name, occurredAt } = messageOf(step);
      const orderNo = step.params?.orderNo ?? '';
      const order = orders.find((each) => each.orderNo === orderNo);
      const errand = order && 'type' in order ? order : undefined;
      const isRefused = state === 'refused';
      const wasTooLate = step.state === 'done';
      return (
        <Card key={step.name} className="unsent">
          <Box className="row">
            <Box className="strong grow">
              {joined(word(name === 'PICKUP' ? 'PICKUP_STEP' : name), errand && doorOf(errand), shortNumber(orderNo))}
            </Box>
            <Tag tone="warm">{isRefused ? t.courier.refused : t.courier.waiting}</Tag>
          </Box>
          <Hint>{joined(occurredAt && when(occurredAt), step.photo && t.common.photo)}</Hint>
          {step.refusal && <Fault>{wasTooLate ? t.courier.correctionTooLate : inPlainWords(step.refusal)}</Fault>}
          <Box className="chips">
            {errand && !wasTooLate && (name === 'DELIVER' || (name === 'PICKUP' && isPurchase(errand))) && (
              <Press className="chip" onPress={() => onCorrect(errand, name)}>
                {t.courier.correct}
              </Press>
            )}
            {isRefused && (
              <Press className="chip" onPress={() => queue().dismiss(step.name)}>
                {t.courier.dismiss}
              </Press>
            )}
          </Box>
        </Card>
      );
    })}
  </>
);
